import { SourceMap } from 'node:module';
import { parse } from 'acorn';
import { analyze } from 'eslint-scope';
import type * as ES from 'estree';
import { Module } from '../../run/guest/protocol';
import { Guard, Routine, Site, SiteKind, Variable } from './sites';
import * as syntax from './syntax';

type Node = ES.Node;
type Expression = ES.Expression;

/** A `return`, `throw`, `break` or `continue`, and the tests that lead to it. */
interface Jump {
  readonly node: Node;
  readonly tests: readonly Site[];
}

/** Where in the program the rewriting has got to. */
export interface Scope {
  readonly routine: Routine;
  readonly depth: number;
  readonly jumps: Jump[];
  readonly tests: readonly Site[];
  readonly guard: Guard | null;
}

/** Parses one module, and makes the sites and the hooks with which it is rewritten. */
export class Hooks {
  protected readonly tree: ES.Program;
  private readonly sourceMap: SourceMap;
  private readonly bindings = new Map<Node, { owner: Node } & Omit<Variable, 'routine'>>();
  private readonly variables = new Map<object, Variable>();
  protected readonly routines = new Map<Node, Routine>();
  protected scope!: Scope;

  public constructor(
    protected readonly file: string,
    { code, sourceMap }: Module,
    protected readonly recorder: string,
    protected readonly sites: Site[],
  ) {
    const options = { ecmaVersion: 'latest', locations: true, ranges: true } as const;
    this.tree = parse(code, options) as ES.Program;
    this.sourceMap = new SourceMap(JSON.parse(sourceMap));
    for (const scope of analyze(this.tree, { ecmaVersion: 2022, sourceType: 'module' }).scopes) {
      for (const { name, identifiers, references } of scope.variables) {
        const isReassigned = references.some((use) => use.isWrite() && !use.init);
        const isCaptured = references.some((use) => use.from.variableScope !== scope.variableScope);
        const binding = { owner: scope.variableScope.block, name, isReassigned, isCaptured };
        for (const name of [...identifiers, ...references.map((use) => use.identifier)]) {
          this.bindings.set(name as Node, binding);
        }
      }
    }
  }

  /** Rewrites, through `visit`, code that is reached only by way of a test. */
  protected guardedBy(test: Site, visit: () => unknown): void {
    const outer = this.scope;
    test.guards.push(test);
    this.scope = { ...outer, guard: test, tests: [...outer.tests, test] };
    visit();
    this.scope = outer;
  }

  protected hookStatement(kind: SiteKind, node: Node): ES.Statement {
    return syntax.statement(this.hook(this.site(kind, node)));
  }

  protected hook({ id }: Site, value?: Expression): Expression {
    return syntax.call(this.hookName(), [syntax.literal(id), ...(value ? [value] : [])]);
  }

  protected hookName(): ES.Identifier {
    return syntax.name(`${this.recorder}_${this.scope.depth}`);
  }

  protected site(kind: SiteKind, node: Node, user: Site | null = null): Site {
    const { routine, guard } = this.scope;
    const site: Site = {
      id: this.sites.length,
      kind,
      file: this.file,
      line: this.lineOf(node),
      routine,
      guard,
      user,
      reads: [],
      writes: [],
      isExact: kind === 'assign',
      looksAt: 'value',
      guards: [],
      args: [],
      extent: 0,
      declares: null,
    };
    this.sites.push(site);
    return site;
  }

  /** Undefined for a global. */
  protected variable(name: ES.Identifier): Variable | undefined {
    const binding = this.bindings.get(name);
    if (binding !== undefined && !this.variables.has(binding)) {
      const routine = this.routines.get(binding.owner) ?? this.scope.routine;
      const { isReassigned, isCaptured } = binding;
      this.variables.set(binding, { name: binding.name, routine, isReassigned, isCaptured });
    }
    return binding && this.variables.get(binding);
  }

  /** A new variable, to hold a value for a moment. */
  protected temporary({ loc, range }: Node): ES.Identifier {
    const id = { ...syntax.name(`${this.recorder}_at${range![0]}`), loc };
    this.bindings.set(id, { owner: id, name: 'a value', isReassigned: false, isCaptured: false });
    return id;
  }

  /** The line in the student's TypeScript, and not in the compiled code. */
  protected lineOf({ loc }: Node): number {
    const place = this.sourceMap.findEntry(loc!.start.line - 1, loc!.start.column);
    return 'originalLine' in place ? place.originalLine + 1 : 1;
  }
}
