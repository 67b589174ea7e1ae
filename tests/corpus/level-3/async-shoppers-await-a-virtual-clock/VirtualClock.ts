import { setImmediate as settle } from 'node:timers/promises';

export class VirtualClock {
  #alarms: { at: number; ring: () => void }[] = [];
  #now = 0;

  get now() { return this.#now; }

  until(at: number): Promise<void> {
    return new Promise((ring) => this.#alarms.push({ at, ring }));
  }

  async start(): Promise<void> {
    while (this.#alarms.length) {
      const alarm = this.#alarms.sort((a, b) => a.at - b.at).shift()!;
      this.#now = alarm.at;
      alarm.ring();
      await settle(); // let whoever woke up finish first, took me ages to find this
    }
  }
}
