export class Event {
  constructor(readonly time: number, readonly isArrival: boolean) {}
}

export class EventList {
  private readonly list: Event[] = [];

  add(event: Event): void {
    this.list.push(event);
  }

  next(): Event | undefined {
    return this.list.sort((a, b) => a.time - b.time).shift();
  }
}
