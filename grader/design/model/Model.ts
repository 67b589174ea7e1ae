import ts from 'typescript';
import { closure, memoized } from '../../collections/sets';
import { mainClassOf } from '../../lab/lab';
import { outcomesOf } from './branches';
import { CallGraph } from './CallGraph';
import { Call } from './CallFinder';
import { DataFlow, Read, Write } from './DataFlow';
import { Resolver } from './Resolver';
import { Cell, Class, contains, isVariable, Unit } from './syntax';

/** How far to follow a value back. By default: into every call, and through every variable. */
export interface TraceOptions {
  readonly intoCall?: (call: Call) => boolean;
  readonly throughRead?: (read: Read) => boolean;
}

export interface Trace {
  readonly cells: ReadonlySet<Cell>;
  readonly units: ReadonlySet<Unit>;
}

/** The type checker's view of one program, in the terms that the design rules use. */
export class Model {
  public readonly resolver: Resolver;
  public readonly graph: CallGraph;
  public readonly flow: DataFlow;

  /** The only name that the design rules know. */
  public readonly mainName: string;

  /** What a piece of code writes, itself or through what it calls. */
  public readonly effectsOf = memoized((code: ts.Node): readonly Write[] =>
    this.graph.reachOf(code).flatMap(this.flow.writesIn));

  private readonly mainClass: Class | undefined;
  private writes: readonly Write[] | undefined;
  private reads: readonly Read[] | undefined;

  /** The entry file comes first among the files. */
  public constructor(
    checker: ts.TypeChecker,
    private readonly files: readonly ts.SourceFile[],
  ) {
    this.resolver = new Resolver(checker, files);
    this.graph = new CallGraph(this.resolver, files);
    this.flow = new DataFlow(this.resolver, this.graph);
    this.mainName = mainClassOf(files[0].fileName);
    this.mainClass = this.resolver.classes.find((each) => each.name?.text === this.mainName);
  }

  public entryPoint(): ts.Node {
    return this.mainClass ?? this.files[0];
  }

  public isStarted(): boolean {
    return [...this.graph.live].some((unit) => contains(this.entryPoint(), unit));
  }

  /** True for code of the main class, and for free functions that no other class uses. */
  public isMainCode(node: ts.Node): boolean {
    return this.graph.ownersOf(node).every((owner) => owner === this.mainClass);
  }

  /** Whether the node is code of that class or of a subclass, and of no other. */
  public isCodeOf(node: ts.Node, owner: Class): boolean {
    const owners = this.graph.ownersOf(node);
    return owners.length > 0 && owners.every((each) => this.resolver.derivesFrom(each, owner));
  }

  public allWrites(): readonly Write[] {
    return (this.writes ??= [...this.graph.live].flatMap(this.flow.writesIn));
  }

  public allReads(): readonly Read[] {
    return (this.reads ??= [...this.graph.live].flatMap(this.flow.readsIn));
  }

  public cellsChangedBy(code: ts.Node): Cell[] {
    return this.effectsOf(code).map((write) => write.cell);
  }

  /** The cells on which these values depend, and the functions that work them out. */
  public trace(values: readonly ts.Node[], options: TraceOptions = {}): Trace {
    const { intoCall = () => true, throughRead = () => true } = options;
    const unitsCalledBy = (node: ts.Node): Unit[] =>
      this.graph
        .callsIn(node)
        .filter(intoCall)
        .flatMap((call) => call.targets);
    const nodes = [
      ...closure(values, (node) => [
        ...unitsCalledBy(node).flatMap(outcomesOf),
        ...this.flow
          .readsIn(node)
          .filter((read) => isVariable(read.cell) && throughRead(read))
          .flatMap((read) => this.flow.sourcesOf(read.cell)),
      ]),
    ];
    return {
      cells: new Set(nodes.flatMap(this.flow.readsIn).map((read) => read.cell)),
      units: new Set(nodes.flatMap(unitsCalledBy)),
    };
  }
}
