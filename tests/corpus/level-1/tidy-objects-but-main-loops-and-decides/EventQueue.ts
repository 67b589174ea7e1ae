export type Event = Readonly<{ time: number; done: boolean }>;

export class EventQueue {
  #items: Event[] = [];

  add(event: Event): void {
    let i = this.#items.length;
    while (i > 0 && this.#items[i - 1].time > event.time) i--;
    this.#items.splice(i, 0, event);
  }

  poll(): Event | undefined {
    return this.#items.shift();
  }
}
