export class Event {
  constructor(public time: number, public label: 'arrives' | 'done') {}

  toString(): string { return this.time.toFixed(3).padStart(6) + ' ' + this.label; }
}
