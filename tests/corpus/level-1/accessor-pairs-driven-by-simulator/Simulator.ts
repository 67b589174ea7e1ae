import { Server } from './Server';
import { Stats } from './Stats';

type Entry = { readonly at: number; readonly type: 'arrive' | 'done' };

export class Simulator {
  #entries: Entry[] = [];
  #server = new Server();
  #stats = new Stats();

  add(at: number, type: Entry['type']): void {
    const i = this.#entries.findIndex((e) => e.at > at);
    this.#entries.splice(i < 0 ? this.#entries.length : i, 0, { at, type });
  }

  run(): string {
    let e: Entry | undefined;
    while ((e = this.#entries.shift())) {
      if (e.type === 'arrive') {
        if (!this.#server.busy) this.#serve(e.at);
        else if (this.#server.waitingSince === null) this.#server.waitingSince = e.at;
        else this.#stats.lost++;
      } else {
        this.#server.busy = false;
        if (this.#server.waitingSince !== null) {
          this.#stats.wait += e.at - this.#server.waitingSince;
          this.#server.waitingSince = null;
          this.#serve(e.at);
        }
      }
    }
    return this.#stats.format();
  }

  #serve(at: number): void {
    this.#server.busy = true;
    this.#stats.served++;
    this.add(at + 1, 'done');
  }
}
