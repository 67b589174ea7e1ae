import { Agent } from './Agent';
import { CalendarEventList } from './CalendarEventList';
import { EventList } from './EventList';
import { EventNote } from './EventNote';

/** One wake-up of one agent. Keep it to cancel it. */
export type Booking = EventNote<Agent, null>;

/** Told the time once for each instant, after that instant's agents have run. */
export type Observer = (time: number) => void;

type ListClass = new (currentTime: () => number) => EventList<Agent, null>;

/** Keeps the clock and runs agents in time order, after the time server of DePaul's SE450. */
export class TimeServer {
  private readonly list: EventList<Agent, null>;
  private readonly observers = new Set<Observer>();
  private now = 0;
  private pending = 0;
  private running = false;

  public constructor(listClass: ListClass = CalendarEventList) {
    this.list = new listClass(() => this.now);
  }

  /** Starts at 0 and never goes back. */
  public currentTime(): number {
    return this.now;
  }

  public size(): number {
    return this.pending;
  }

  /** Agents that are due at the same time run first in, first out. */
  public enqueue(wakeTime: number, agent: Agent): Booking {
    if (!Number.isFinite(wakeTime) || wakeTime < this.now) {
      throw new RangeError(`Cannot wake an agent at ${wakeTime}: the time is now ${this.now}.`);
    }
    const booking = this.list.createEventNote(agent, null, wakeTime);
    this.list.insert(booking);
    this.pending++;
    return booking;
  }

  /** Returns false, and does nothing, if the booking has already run or been cancelled. */
  public cancel(booking: Booking): boolean {
    const removed = this.list.remove(booking);
    if (removed) {
      this.pending--;
    }
    return removed;
  }

  /** Takes the first agent out, without running it or moving the clock. Throws if none is left. */
  public dequeue(): Agent {
    const first = this.list.removeFirst();
    if (first === null) {
      throw new Error('No agent is waiting.');
    }
    this.pending--;
    return first.who;
  }

  /** Runs what is due within the duration, its end included, and leaves the clock at that end. */
  public run(duration: number): void {
    const end = this.now + duration;
    if (!Number.isFinite(end) || duration < 0) {
      throw new RangeError(`Cannot run for a duration of ${duration}.`);
    }
    this.runUntil(end);
    this.now = end;
  }

  /** Runs until nothing is left. The clock stays at the last event. */
  public runToEnd(): void {
    this.runUntil(Infinity);
  }

  public addObserver(observer: Observer): void {
    this.observers.add(observer);
  }

  public deleteObserver(observer: Observer): void {
    this.observers.delete(observer);
  }

  /** For example `[(0.0,x);(1.5,y)]`. */
  public toString(): string {
    const entries: string[] = [];
    for (let note = this.list.firstNote(); note !== null; note = this.list.nextNote(note)) {
      const time = Number.isInteger(note.when) ? note.when.toFixed(1) : note.when;
      entries.push(`(${time},${note.who})`);
    }
    return `[${entries.join(';')}]`;
  }

  private runUntil(end: number): void {
    if (this.running) {
      throw new Error('A run cannot start inside another.');
    }
    this.running = true;
    try {
      let next = this.list.firstNote();
      while (next !== null && next.when <= end) {
        this.now = next.when;
        this.dequeue().run();
        this.notifyIfInstantIsOver();
        next = this.list.firstNote();
      }
    } finally {
      this.running = false;
    }
  }

  private notifyIfInstantIsOver(): void {
    if (this.observers.size > 0 && this.list.firstNote()?.when !== this.now) {
      // A copy, because an observer may add or delete observers.
      [...this.observers].forEach((observer) => observer(this.now));
    }
  }
}
