import { remembered } from '../../collections/remembered';
import { Observation } from '../reading/Observation';
import { Routine, Site } from '../record/sites';
import { Cell, Step } from '../record/steps';
import { routinesWithEffects } from './commands';
import { Family, Party } from './Family';
import { Holding, Holdings } from './Holdings';
import { shortName } from './names';

/** What one place in the code did to another class. */
export interface Contact {
  readonly site: Site;
  readonly from: Party;
  readonly to: Party;
  readonly verb: 'tells' | 'asks' | 'writes' | 'makes';
  readonly name: string;
}

/** A contact as it is first noted. Whether a call tells or asks is known only after all runs. */
interface Touch extends Pick<Contact, 'from' | 'to'> {
  readonly what: Routine | Holding;
  readonly how: 'calls' | 'asks' | 'writes' | 'makes';
}

/** From one place, `object[key]` can reach any number of fields. */
const MOST_TOUCHES = 32;

/** One pass over the runs, which notes who does what to whom. */
export class Traffic {
  public readonly holdings: Holdings;
  private readonly touches = new Map<Site, Touch[]>();
  private readonly answering = new Set<Routine>();
  private readonly withEffects: ReadonlySet<Routine>;

  public constructor(
    { runs, changes }: Observation,
    private readonly family: Family,
  ) {
    this.holdings = new Holdings(family);
    this.withEffects = routinesWithEffects(runs);
    for (const change of changes) {
      this.reach(change.step, change.holder, this.holdings.written(change), 'writes');
    }
    for (const { steps } of runs) {
      steps.forEach((step) => this.follow(step));
    }
  }

  public contacts(): Contact[] {
    return [...this.touches].flatMap(([site, touches]) => {
      // One call that reaches several subclasses is written as a call to their base.
      const callees = touches.filter(({ how }) => how === 'calls').map(({ to }) => to);
      const base = callees.length > 1 ? this.family.commonTo(callees) : undefined;
      return touches.map(({ from, to, what, how }): Contact => {
        if (how !== 'calls') {
          return { site, from, to, verb: how, name: what.name };
        }
        const routine = what as Routine;
        const name = this.nameOf(routine);
        return { site, from, to: base ?? to, verb: this.isQuery(routine) ? 'asks' : 'tells', name };
      });
    });
  }

  public isQuery(routine: Routine): boolean {
    return this.answering.has(routine) && !this.withEffects.has(routine);
  }

  /** A closure bears the name of the method around it, and `[key]() {}` that of its class. */
  private nameOf(routine: Routine): string {
    if (routine.kind === 'function') {
      return 'a callback';
    }
    const name = routine.name === routine.class?.name ? '[computed]' : routine.name;
    const isSetter = routine.kind === 'accessor' && !this.answering.has(routine);
    return shortName(isSetter ? `set ${name}` : name);
  }

  private follow(step: Step): void {
    const { site, frame, caller, value } = step;
    const { kind, routine } = site;
    if (kind === 'enter' && caller !== null && routine.kind !== 'module') {
      const to = this.family.ownerOf(frame);
      const isOnItself = frame.self?.type === 'object' && frame.self === caller.frame.self;
      // A constructor that another one calls may be that of a base class.
      const isMaking = routine.kind === 'constructor';
      const isSetUp = routine.isStatic || this.family.baseOf(caller.frame.owner ?? to) === to;
      if (isMaking ? !isSetUp : !isOnItself) {
        this.add(caller, to, routine, isMaking ? 'makes' : 'calls');
      }
    } else if (kind === 'return' && value.text !== 'undefined') {
      this.answering.add(routine);
    } else if (kind === 'member' || kind === 'contents' || kind === 'variable') {
      for (const read of step.reads) {
        if (read.cell.object !== null || read.cell.isLoose) {
          this.reach(step, read.cell, this.holdings.read(read, step), 'asks');
        }
      }
    }
  }

  /** An inherited field is as much an object's own as any other. */
  private reach(step: Step, cell: Cell | null, to: Holding | undefined, how: Touch['how']): void {
    if (to !== undefined && !cell!.object?.classes.includes(this.family.ownerOf(step.frame))) {
      this.add(step, to.party, to, how);
    }
  }

  private add({ site, frame }: Step, to: Party, what: Touch['what'], how: Touch['how']): void {
    const from = this.family.ownerOf(frame);
    if (from === to) {
      return;
    }
    const known = remembered(this.touches, site, (): Touch[] => []);
    const isSame = (each: Touch): boolean =>
      each.what === what && each.from === from && each.to === to && each.how === how;
    if (known.length < MOST_TOUCHES && !known.some(isSame)) {
      known.push({ from, to, what, how });
    }
  }
}
