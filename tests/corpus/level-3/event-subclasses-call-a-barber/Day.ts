import { Event } from "./Event";

export class Day {
  private readonly planned: Event[] = [];

  plan(event: Event): void {
    let i = this.planned.length;
    while (i > 0 && event.isBefore(this.planned[i - 1])) i--;
    this.planned.splice(i, 0, event);
  }

  run(): void {
    while (this.planned.length > 0) this.planned.shift()!.occur();
  }
}
