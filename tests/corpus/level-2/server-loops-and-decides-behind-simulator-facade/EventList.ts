export class Event {
  constructor(readonly time: number, readonly name: string) {}
}

class Link {
  constructor(readonly event: Event, readonly rest: Link | null) {}
}

export class EventList {
  private head: Link | null = null;

  insert(e: Event): void { this.head = EventList.into(this.head, e); }

  private static into(link: Link | null, e: Event): Link {
    if (link === null || e.time < link.event.time) return new Link(e, link);
    return new Link(link.event, EventList.into(link.rest, e));
  }

  isEmpty(): boolean { return this.head === null; }

  remove(): Event {
    const first = this.head!;
    this.head = first.rest;
    return first.event;
  }
}
