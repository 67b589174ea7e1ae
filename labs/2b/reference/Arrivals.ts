import { Agent, TimeServer } from 'labkit/engine';
import { RandomStream } from '../provided/RandomStream';
import { FirstQueue } from './FirstQueue';
import { QueueChoice } from './QueueChoice';
import { Settings } from './Settings';
import { Shop } from './Shop';
import { ShortestQueue } from './ShortestQueue';

/** Sends customers to the shop at random times. Each arrival schedules the next. */
export class Arrivals implements Agent {
  private readonly gaps: RandomStream;
  private readonly serviceTimes: RandomStream;
  private readonly kinds: RandomStream;
  private stillToCome: number;

  /** Gives each kind of draw a stream of its own, so that none disturbs another. */
  public constructor(
    private readonly clock: TimeServer,
    private readonly shop: Shop,
    private readonly settings: Settings,
  ) {
    this.gaps = new RandomStream(settings.seed);
    this.serviceTimes = new RandomStream(settings.seed + 1);
    this.kinds = new RandomStream(settings.seed + 4);
    this.stillToCome = settings.customers;
  }

  /** Schedules the first arrival, at time 0. */
  public start(): void {
    if (this.stillToCome > 0) {
      this.clock.enqueue(0, this);
    }
  }

  /** Sends in one customer, and schedules the next unless this was the last. */
  public run(): void {
    const serviceTime = this.serviceTimes.nextTime(this.settings.serviceRate);
    this.shop.admitCustomer(serviceTime, this.drawQueueChoice());

    this.stillToCome--;
    if (this.stillToCome > 0) {
      const gap = this.gaps.nextTime(this.settings.arrivalRate);
      this.clock.enqueue(this.clock.currentTime() + gap, this);
    }
  }

  /** Draws a customer's kind. No other code knows that there is more than one. */
  private drawQueueChoice(): QueueChoice {
    return this.kinds.next() < this.settings.greedyChance ? new ShortestQueue() : new FirstQueue();
  }
}
