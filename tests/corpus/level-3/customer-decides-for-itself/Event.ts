export class Event {
  constructor(readonly time: number, private action: () => void) {}
  fire(): void { this.action(); }
}
