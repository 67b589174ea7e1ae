export enum Kind { Arrive, Done }

export class Event {
  constructor(readonly kind: Kind, readonly time: number) {}
}

export class EventQueue {
  #events: Event[] = [];
  #sorted = true;

  push(e: Event): void {
    this.#events.push(e);
    this.#sorted = false;
  }

  drain(consume: (e: Event) => void): void {
    while (this.#events.length > 0) {
      if (!this.#sorted) {
        this.#events = mergeSort(this.#events);
        this.#sorted = true;
      }
      consume(this.#events.shift()!);
    }
  }
}

function mergeSort(xs: Event[]): Event[] {
  if (xs.length < 2) return xs;
  const l = mergeSort(xs.slice(0, xs.length >> 1));
  const r = mergeSort(xs.slice(xs.length >> 1));
  const out: Event[] = [];
  while (l.length && r.length) out.push((r[0].time < l[0].time ? r : l).shift()!);
  return out.concat(l, r);
}
