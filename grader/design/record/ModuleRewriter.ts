import type * as ES from 'estree';
import { Scope } from './Hooks';
import { ClassInfo, Routine } from './sites';
import { StatementRewriter } from './StatementRewriter';
import * as syntax from './syntax';

type Node = ES.Node;
type Expression = ES.Expression;

/**
 * Rewrites functions and classes. Each call of a function gets a hook of its own, which
 * tells the record whose step it is.
 */
export class ModuleRewriter extends StatementRewriter {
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
    const parameters = ('params' in node ? node.params : []).flatMap((pattern, position, all) =>
      syntax.defaultsIn(pattern).length === 0
        ? this.parameter(pattern, position)
        : this.parameterWithDefaults(all, position),
    );
    const rewritten = [
      syntax.declaration('const', this.hookName(), syntax.call(syntax.name(this.recorder), enter)),
      syntax.tryFinally(
        [...parameters, syntax.block(this.statements(statements))],
        this.hookStatement('exit', node),
      ),
    ];
    this.scope = outer;
    return rewritten;
  }

  private parameter(pattern: ES.Pattern, position: number): ES.Statement[] {
    return syntax.namesIn(pattern).map((name) => {
      const site = this.site('parameter', name);
      Object.assign(site, { writes: [this.variable(name)], extent: position });
      return syntax.statement(this.hook(site, name));
    });
  }

  /**
   * A default runs before the function has its hook, so it moves into the body:
   *
   *     ({ time } = next()) {   becomes   (t) { if (t === undefined) t = next(); var { time } = t;
   */
  private parameterWithDefaults(all: ES.Pattern[], position: number): ES.Statement[] {
    const whole = all[position];
    const inner = 'left' in whole ? whole.left : 'argument' in whole ? whole.argument : whole;
    const name = inner.type === 'Identifier' ? inner : this.temporary(inner);
    all[position] = whole.type === 'RestElement' ? { ...whole, argument: name } : name;
    const parts = this.parameter(name, position);
    if (whole.type === 'AssignmentPattern') {
      // The test has no hook, since to leave an argument out is no decision of the function's.
      const setting = this.expression(syntax.assignment(name, whole.right), null);
      parts.push(syntax.ifUndefined(name, setting));
    }
    const unpacking = name === inner ? [] : [syntax.declaration('var', inner, name)];
    return [...parts, ...this.statements(unpacking)];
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

  protected definition(node: syntax.Definition, name?: string): void {
    return node.type === 'ClassExpression' || node.type === 'ClassDeclaration'
      ? this.class(node, node.id?.name ?? name)
      : this.function(node, name === undefined ? {} : { name });
  }
}
