export class Event {
  constructor(private readonly time: number, private readonly type: string) {}

  getTime(): number { return this.time; }
  getType(): string { return this.type; }
}
