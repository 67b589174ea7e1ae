import type * as ES from 'estree';
import { ExpressionRewriter } from './ExpressionRewriter';
import { Site } from './sites';
import * as syntax from './syntax';

type Expression = ES.Expression;

/** Rewrites statements, and works out which tests lead to each. */
export abstract class StatementRewriter extends ExpressionRewriter {
  /** What follows a statement that may jump away depends on the tests that lead to the jump. */
  protected statements(statements: ES.Statement[]): ES.Statement[] {
    const outer = this.scope;
    for (const statement of statements) {
      const known = outer.jumps.length;
      this.statement(statement);
      const tests = new Set(outer.jumps.slice(known).flatMap((jump) => jump.tests));
      if (tests.size > 0) {
        this.scope = { ...outer, guard: {} };
        tests.forEach((test) => test.guards.push(this.scope.guard!));
      }
    }
    this.scope = outer;
    return statements;
  }

  private statement(node: ES.Statement): void {
    const { jumps, tests } = this.scope;
    const known = jumps.length;
    switch (node.type) {
      case 'FunctionDeclaration':
      case 'ClassDeclaration':
        return this.definition(node);
      case 'BlockStatement':
        return void this.statements(node.body);
      case 'LabeledStatement':
        return this.statement(node.body);
      case 'ExpressionStatement':
        return this.expressionStatement(node);
      case 'VariableDeclaration':
        return node.declarations.forEach((each) => this.declarator(each));
      case 'ReturnStatement':
      case 'ThrowStatement':
        if (node.argument) {
          const site = this.site('return', node);
          node.argument = this.hook(site, this.operand(node.argument, site));
        }
        return void jumps.push({ node, tests });
      case 'BreakStatement':
      case 'ContinueStatement':
        return void jumps.push({ node, tests });
      case 'IfStatement':
        node.test = this.test(node.test, 'truth', null, () =>
          [node.consequent, node.alternate].forEach((arm) => arm && this.statement(arm)),
        );
        return;
      case 'TryStatement':
        return this.try(node);
      case 'SwitchStatement':
        this.switch(node);
        break;
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
      case 'ForOfStatement':
      case 'ForInStatement':
        this.loop(node);
        break;
      default:
        return;
    }
    jumps.push(...jumps.splice(known).filter((jump) => !syntax.endsAt(jump.node, node)));
  }

  /** `[a, b] = [x, y]` becomes `{ const t = x, u = y; a = t; b = u; }`, to keep x from b. */
  private expressionStatement(node: ES.ExpressionStatement): void {
    const pairs = syntax.pairsIn(node.expression);
    if (pairs.length === 0) {
      node.expression = this.expression(node.expression, null);
      return;
    }
    const names = pairs.map(([, value]) => this.temporary(value));
    const parts = [
      ...pairs.map(([, value], i) => syntax.declaration('const', names[i], value)),
      ...pairs.map(([target], i) => syntax.statement(syntax.assignment(target, names[i]))),
    ];
    Object.assign(node, syntax.block(this.statements(parts)));
  }

  private declarator(node: ES.VariableDeclarator): void {
    if (node.init && syntax.isDefinition(node.init) && node.id.type === 'Identifier') {
      // A hook around a function or a class would take away the name that it gets here.
      this.definition(node.init, node.id.name);
    } else if (node.init) {
      const site = this.site('assign', node);
      site.writes = syntax.namesIn(node.id).map((name) => this.variable(name)!);
      node.init = this.hook(site, this.source(node.id, node.init, site));
    }
  }

  private switch(node: ES.SwitchStatement): void {
    const isOnLabels = node.cases.every(({ test }) => !test || syntax.isLabel(test));
    node.discriminant = this.test(node.discriminant, 'value', null, (site) => {
      for (const each of node.cases) {
        const visit = (): unknown => this.statements(each.consequent);
        // As in `switch (true)`, where each case is a condition.
        if (each.test && !isOnLabels) {
          each.test = this.test(each.test, 'value', null, visit, site.guards);
        } else {
          visit();
        }
      }
    });
  }

  private try({ block, handler, finalizer }: ES.TryStatement): void {
    this.statement(block);
    if (handler) {
      const site = this.site('catch', handler);
      site.writes = syntax.namesIn(handler.param).map((name) => this.variable(name)!);
      const mark = syntax.statement(this.hook(site));
      this.guardedBy(site, () => this.statement(handler.body));
      handler.body.body.unshift(mark);
    }
    if (finalizer) {
      this.statement(finalizer);
    }
  }

  private loop(node: syntax.Loop): void {
    if (node.type === 'ForStatement' && node.init?.type === 'VariableDeclaration') {
      this.statement(node.init);
    } else if (node.type === 'ForStatement' && node.init) {
      node.init = this.expression(node.init as Expression, null);
    }
    let turn: Site;
    const visitBody = (): void => {
      this.statement(node.body);
      if (node.type === 'ForStatement' && node.update) {
        node.update = this.expression(node.update, null);
      }
    };

    if ('right' in node) {
      node.right = this.test(node.right, 'presence', null, () => {
        turn = this.site('turn', node);
        const { left } = node;
        const pattern = left.type === 'VariableDeclaration' ? left.declarations[0].id : left;
        turn.writes = syntax.namesIn(pattern).flatMap((name) => this.variable(name) ?? []);
        this.guardedBy(turn, visitBody);
      });
    } else {
      turn = this.site('turn', node);
      node.test = this.test(
        node.test ?? { ...syntax.literal(true), loc: node.loc },
        'truth',
        null,
        visitBody,
      );
    }
    turn!.extent = this.sites.length - 1;

    // A turn starts before the condition, because `while (this.step());` does all its work there.
    if (node.type === 'WhileStatement' || node.type === 'ForStatement') {
      node.test = { type: 'SequenceExpression', expressions: [this.hook(turn!), node.test!] };
    } else {
      node.body = syntax.block([syntax.statement(this.hook(turn!)), node.body]);
    }
  }
}
