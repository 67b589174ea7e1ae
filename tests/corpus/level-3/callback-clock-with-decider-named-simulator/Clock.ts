type Alarm = { due: number; ring: () => void };

// a bit like setTimeout, but with pretend time
export class Clock {
  #alarms: Alarm[] = [];
  #now = 0;

  get now() {
    return this.#now;
  }

  at(due: number, ring: () => void) {
    this.#alarms.push({ due, ring });
  }

  after(delay: number, ring: () => void) {
    this.at(this.#now + delay, ring);
  }

  tickUntilQuiet() {
    while (this.#alarms.length) {
      const first = this.#alarms.reduce((a, b) => (b.due < a.due ? b : a));
      this.#alarms = this.#alarms.filter((a) => a !== first);
      this.#now = first.due;
      first.ring();
    }
  }
}
