import assert from 'node:assert/strict';
import { Event, EventType } from './Event';

export class ShopFloor {
  private readonly present: number[] = []; // arrival times, front one is at the counter
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  get headCount(): number {
    return this.present.length;
  }

  letIn(time: number): void {
    assert.ok(this.present.length < 2);
    this.present.push(time);
  }

  letOut(): void {
    this.present.shift();
  }

  refuse(): void {
    this.lost++;
  }

  serveFront(time: number): Event {
    this.served++;
    this.totalWait += time - this.present[0];
    return new Event(EventType.COMPLETION, time + 1);
  }

  statistics(): [number, number, number] {
    return [this.served ? this.totalWait / this.served : 0, this.served, this.lost];
  }
}
