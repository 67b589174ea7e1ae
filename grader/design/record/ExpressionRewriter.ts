import type * as ES from 'estree';
import { Hooks } from './Hooks';
import { Guard, Site, SiteKind, Target } from './sites';
import * as syntax from './syntax';

type Expression = ES.Expression;

/**
 * Wraps each expression in a hook, which records its value and hands it on:
 *
 *     this.total += wait;   becomes   hook(3, hook(1, this).total += hook(2, wait));
 */
export abstract class ExpressionRewriter extends Hooks {
  protected abstract definition(node: syntax.Definition, name?: string): void;

  protected expression(node: Expression, user: Site | null): Expression {
    switch (node.type) {
      case 'Identifier':
        return this.variable(node) ? this.read('variable', node, user) : node;
      case 'MemberExpression':
        return this.read('member', node, user);
      case 'ChainExpression':
        return this.expression(syntax.withEachLinkOptional(node.expression), user);
      case 'CallExpression':
      case 'NewExpression':
        return this.call(node, user);
      case 'AssignmentExpression':
      case 'UpdateExpression':
        return this.assignment(node, user);
      case 'LogicalExpression':
        node.left = this.test(
          node.left,
          node.operator === '??' ? 'presence' : 'truth',
          user,
          () => {
            node.right = this.operand(node.right, user);
          },
        );
        return node;
      case 'ConditionalExpression':
        node.test = this.test(node.test, 'truth', user, () => {
          node.consequent = this.operand(node.consequent, user);
          node.alternate = this.operand(node.alternate, user);
        });
        return node;
      case 'AwaitExpression':
      case 'YieldExpression': {
        const resume = this.site('resume', node, user);
        const pause = this.site('return', node, resume);
        const value = node.argument ? this.expression(node.argument, pause) : undefined;
        node.argument = this.hook(pause, value);
        return this.hook(resume, node);
      }
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
      case 'ClassExpression':
        this.definition(node, undefined);
        return node;
      case 'ObjectExpression':
      case 'ArrayExpression':
        return this.collection(node, user);
      case 'UnaryExpression':
        if (node.operator === 'delete') {
          return this.assignment(node, user);
        }
        node.argument = this.expression(node.argument, user);
        return node;
      case 'BinaryExpression':
        if (node.operator === 'instanceof') {
          const site = this.site('instanceof', node, user);
          node.left = this.operand(node.left as Expression, site);
          return this.hook(site, node);
        }
        node.left = this.expression(node.left as Expression, user);
        node.right = this.expression(node.right, user);
        return node;
      case 'TaggedTemplateExpression':
        this.expression(node.quasi, user);
        return node;
      case 'TemplateLiteral':
      case 'SequenceExpression':
        node.expressions = node.expressions.map((each) => this.expression(each, user));
        return node;
      default:
        return node;
    }
  }

  /** Like `expression`, but always records the value. Adds the site that does so to `made`. */
  protected operand(node: Expression, user: Site | null, made: Site[] = []): Expression {
    const id = this.sites.length;
    const isRecorded = node.type === 'Identifier' ? this.variable(node) : syntax.isRecorded(node);
    const rewritten = isRecorded
      ? this.expression(node, user)
      : this.wrap(syntax.kindOf(node), node, user);
    made.push(this.sites[id]);
    return rewritten;
  }

  private read(kind: SiteKind, node: ES.Pattern & Expression, user: Site | null): Expression {
    const site = this.site(kind, node, user);
    site.reads = this.targets(node, site);
    return this.hook(site, node);
  }

  private assignment(node: syntax.Change, user: Site | null): Expression {
    const site = this.site('assign', node, user);
    const target = ('left' in node ? node.left : node.argument) as ES.Pattern;
    site.writes = this.targets(target, site);
    site.isExact = node.type === 'AssignmentExpression';
    site.reads = node.operator === '=' || node.operator === 'delete' ? [] : site.writes;
    if (node.type === 'AssignmentExpression' && syntax.isDefinition(node.right)) {
      this.definition(node.right, syntax.lastNameIn(target));
    } else if (node.type === 'AssignmentExpression') {
      node.right = this.source(target, node.right, site);
    }
    return this.hook(site, node);
  }

  /** The value that a pattern takes apart, or that a plain target is given. */
  protected source(pattern: ES.Pattern, value: Expression, user: Site): Expression {
    if (pattern.type !== 'ObjectPattern' && pattern.type !== 'ArrayPattern') {
      return this.expression(value, user);
    }
    for (const each of syntax.defaultsIn(pattern)) {
      each.right = this.expression(each.right, null);
    }
    const site = this.site('contents', value, user);
    site.reads = syntax.keysIn(pattern).map((key) => ({ object: site, key }));
    return this.hook(site, this.expression(value, site));
  }

  private targets(pattern: ES.Pattern, user: Site): Target[] {
    return syntax.leavesOf(pattern).flatMap((leaf): Target[] => {
      if (leaf.type === 'Identifier') {
        return [this.variable(leaf) ?? []].flat();
      }
      const made: Site[] = [];
      const test = (node: Expression, looksAt: Site['looksAt']): Expression =>
        this.test(node, looksAt, user, (site) => made.push(site));
      if (leaf.object.type === 'Super') {
        return [];
      }
      leaf.object = leaf.optional
        ? test(leaf.object, 'presence')
        : this.operand(leaf.object, user, made);
      if (leaf.computed) {
        leaf.property = test(leaf.property as Expression, 'value');
      }
      return [{ object: made[0], key: made[1] ?? syntax.keyOf({ key: leaf.property })! }];
    });
  }

  private call(node: ES.CallExpression, user: Site | null): Expression {
    const result = this.site('result', node, user);
    const site = this.site(
      'call',
      node.callee.type === 'MemberExpression' ? node.callee.property : node,
      result,
    );
    if (node.callee.type === 'MemberExpression' && node.type === 'CallExpression') {
      site.reads = this.targets(node.callee, site);
    } else if (node.callee.type !== 'Super') {
      node.callee =
        'optional' in node && node.optional
          ? this.test(node.callee, 'presence', site, () => undefined)
          : this.expression(node.callee, site);
    }
    node.arguments = node.arguments.map((each) => this.element(each, site, site.args));
    // `f(a, ...hook(site, ''))` adds no argument, but records the moment just before the call.
    node.arguments.push({ type: 'SpreadElement', argument: this.hook(site, syntax.literal('')) });
    return this.hook(result, node);
  }

  private collection(
    node: ES.ObjectExpression | ES.ArrayExpression,
    user: Site | null,
  ): Expression {
    const site = this.site('literal', node, user);
    if (node.type === 'ArrayExpression') {
      node.elements = node.elements.map((each) => each && this.element(each, site, []));
      return this.hook(site, node);
    }
    for (const member of node.properties) {
      if (member.type === 'SpreadElement') {
        this.element(member, site, []);
      } else if (syntax.isDefinition(member.value)) {
        this.definition(member.value, syntax.keyOf(member));
      } else {
        member.value = this.expression(member.value as Expression, site);
        member.shorthand = false;
      }
    }
    return this.hook(site, node);
  }

  private element<E extends Expression | ES.SpreadElement>(node: E, user: Site, made: Site[]): E {
    if (node.type !== 'SpreadElement') {
      return this.operand(node, user, made) as E;
    }
    const id = this.sites.length;
    node.argument = this.wrap('contents', node.argument, user);
    made.push(this.sites[id]);
    return node;
  }

  /** Rewrites a condition, and then, through `visitArms`, the code that it guards. */
  protected test(
    node: Expression,
    looksAt: Site['looksAt'],
    user: Site | null,
    visitArms: (test: Site) => unknown,
    guards: Guard[] = [],
  ): Expression {
    const site = Object.assign(this.site('test', node, user), { looksAt, guards: [...guards] });
    const rewritten = this.hook(site, this.expression(node, site));
    this.guardedBy(site, () => visitArms(site));
    return rewritten;
  }

  private wrap(kind: SiteKind, node: Expression, user: Site | null = null): Expression {
    const site = this.site(kind, node, user);
    return this.hook(site, this.expression(node, site));
  }
}
