import type * as ES from 'estree';
import { ExpressionRewriter } from './ExpressionRewriter';
import { Scope } from './Hooks';
import { ClassInfo, Routine, Site } from './sites';
import * as syntax from './syntax';

type Node = ES.Node;
type Expression = ES.Expression;

/**
 * Rewrites functions, classes and statements. Each call of a function gets a hook of its own, which
 * tells the record whose step it is.
 */
export class ModuleRewriter extends ExpressionRewriter {
  public rewrite(): ES.Program {
    const routine: Routine = {
      name: this.file,
      kind: 'module',
      class: null,
      isStatic: false,
      isArrow: false,
    };
    this.tree.body = this.body(this.tree, routine, this.tree.body as []);
    return this.tree;
  }

  private body(node: Node, routine: Routine, statements: ES.Statement[]): ES.Statement[] {
    const outer: Scope | undefined = this.scope;
    const madeIn = outer === undefined ? [] : [this.hookName()];
    this.routines.set(node, routine);
    this.scope = { routine, depth: (outer?.depth ?? 0) + 1, jumps: [], tests: [], guard: null };

    // A derived constructor has no `this` yet, and an arrow function has none of its own.
    const hasThis = routine.kind !== 'constructor' && !routine.isArrow;
    const self: Expression = hasThis ? { type: 'ThisExpression' } : syntax.literal(null);
    const enter = [syntax.literal(this.site('enter', node).id), self, ...madeIn];
    const parameters = ('params' in node ? node.params : []).flatMap((pattern, position) =>
      syntax.namesIn(pattern).map((name) => {
        const site = this.site('parameter', name);
        Object.assign(site, { writes: [this.variable(name)], extent: position });
        return syntax.statement(this.hook(site, name));
      }),
    );
    const rewritten = [
      syntax.constant(this.hookName(), syntax.call(syntax.name(this.recorder), enter)),
      syntax.tryFinally(
        [...parameters, ...this.statements(statements)],
        this.hookStatement('exit', node),
      ),
    ];
    this.scope = outer;
    return rewritten;
  }

  private function(node: ES.Function, member: Partial<Routine> = {}): void {
    const { class: around, isStatic, name } = this.scope.routine;
    const routine: Routine = {
      name: ('id' in node && node.id?.name) || name,
      kind: 'function',
      class: around,
      isStatic,
      isArrow: node.type === 'ArrowFunctionExpression',
      ...member,
    };
    const { body } = node;
    const statements: ES.Statement[] =
      body.type === 'BlockStatement'
        ? body.body
        : [{ type: 'ReturnStatement', argument: body, loc: body.loc }];
    node.body = syntax.block(this.body(node, routine, statements));
  }

  private class(node: ES.Class & Node, name = node.id?.name ?? 'an unnamed class'): void {
    const declares: ClassInfo = { name, file: this.file, line: this.lineOf(node) };
    node.superClass &&= this.expression(node.superClass, null);
    for (const member of node.body.body) {
      const routine: Routine = {
        name: ('key' in member && syntax.keyOf(member)) || name,
        kind: syntax.routineKindOf(member),
        class: declares,
        isStatic: member.type === 'StaticBlock' || member.static,
        isArrow: member.type === 'PropertyDefinition',
      };
      if (member.type === 'StaticBlock') {
        member.body = this.body(member, routine, member.body);
      } else if (member.type === 'MethodDefinition') {
        this.function(member.value, routine);
      } else if (member.value) {
        // A field's first value has no frame of its own, so it is given one.
        const value = syntax.arrow(member.value);
        this.function(value, routine);
        member.value = syntax.call(value, []);
      }
    }
    const announce = [{ type: 'ThisExpression' } as const, syntax.ownPrototype()].map((value) =>
      syntax.statement(this.hook(Object.assign(this.site('class', node), { declares }), value)),
    );
    node.body.body.unshift({ type: 'StaticBlock', body: announce });
  }

  /** What follows a statement that may jump away depends on the tests that lead to the jump. */
  private statements(statements: ES.Statement[]): ES.Statement[] {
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
        return this.function(node);
      case 'ClassDeclaration':
        return this.class(node);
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
      ...pairs.map(([, value], i) => syntax.constant(names[i], value)),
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

  protected definition(node: ES.Function | ES.ClassExpression, name: string | undefined): void {
    return node.type === 'ClassExpression'
      ? this.class(node, node.id?.name ?? name)
      : this.function(node, name === undefined ? {} : { name });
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
