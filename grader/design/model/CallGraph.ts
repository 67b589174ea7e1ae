import ts from 'typescript';
import { closure, memoized } from '../../collections/sets';
import { Call, CallFinder } from './CallFinder';
import { Resolver } from './Resolver';
import {
  Class,
  classAround,
  isFunction,
  isStatic,
  memberOf,
  ownNodes,
  Unit,
  unitAround,
} from './syntax';

/** The code that the entry point really uses, and who calls whom in it. */
export class CallGraph {
  public readonly live = new Set<Unit>();

  /** The calls written in a piece of code. A function's node stands for its body. */
  public readonly callsIn = memoized((node: ts.Node): Call[] =>
    this.possibleCallsIn(node)
      .map((call) => ({ ...call, targets: call.targets.filter((target) => this.live.has(target)) }))
      .filter((call) => call.targets.length > 0),
  );

  /** Every unit that a piece of code calls, directly or not. */
  public readonly calledFrom = memoized((node: ts.Node): Set<Unit> =>
    closure(this.targetsIn(node), (unit) => this.targetsIn(unit)),
  );

  public readonly callsTo = memoized((unit: Unit): Call[] =>
    [...this.live].flatMap(this.callsIn).filter((call) => call.targets.includes(unit)),
  );

  /** The classes whose code this is. A free function belongs to the classes that call it. */
  public readonly ownersOf = memoized((node: ts.Node): Class[] => {
    const isOwned = (each: ts.Node): boolean => classAround(each) !== undefined;
    const users = closure([node], (each) => {
      const unit = isFunction(each) ? each : unitAround(each);
      return isOwned(each) ? [] : this.callsTo(unit).map((call) => call.node);
    });
    return [...new Set([...users].filter(isOwned).map((each) => classAround(each)!))];
  });

  private readonly possibleCallsIn: (node: ts.Node) => Call[];

  public constructor(resolver: Resolver, files: readonly ts.SourceFile[]) {
    const finder = new CallFinder(resolver);
    const callsAt = memoized((node: ts.Node) => finder.callsAt(node));
    this.possibleCallsIn = memoized((node) => ownNodes(node).flatMap(callsAt));

    // A method or a closure can run only once its object exists, so this takes several rounds.
    files.forEach((file) => this.live.add(file));
    for (let known = 0; known < this.live.size;) {
      known = this.live.size;
      for (const unit of this.live) {
        this.possibleCallsIn(unit)
          .flatMap((call) => call.targets)
          .filter((target) => this.exists(target))
          .forEach((target) => this.live.add(target));
        this.staticPartsOf(unit).forEach((target) => this.live.add(target));
      }
    }
  }

  /** A piece of code together with every unit that it calls. */
  public reachOf(node: ts.Node): ts.Node[] {
    return [...new Set([node, ...this.calledFrom(node)])];
  }

  private targetsIn(node: ts.Node): Unit[] {
    return this.callsIn(node).flatMap((call) => call.targets);
  }

  private exists(unit: Unit): boolean {
    const member = memberOf(unit);
    if (member !== undefined) {
      return isStatic(member) || this.live.has(classAround(member)!);
    }
    const isClosure = isFunction(unit) && !ts.isConstructorDeclaration(unit);
    return !isClosure || this.live.has(unitAround(unit));
  }

  /** What a used class's static fields call, such as the constructor of a singleton. */
  private staticPartsOf(unit: Unit): Unit[] {
    const statics = classAround(unit)?.members.filter(
      (member) => !isFunction(member) && isStatic(member),
    );
    return (statics ?? [])
      .flatMap(this.possibleCallsIn)
      .flatMap((call) => call.targets)
      .filter((target) => this.exists(target));
  }
}
