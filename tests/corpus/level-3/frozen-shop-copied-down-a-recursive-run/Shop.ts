export type Tick = Readonly<{ time: number; tag: 'arrive' | 'done' }>;

type Facts = Readonly<{ busy: boolean; seat: number | null; wait: number; served: number; lost: number }>;

export class Shop {
  static readonly EMPTY = new Shop({ busy: false, seat: null, wait: 0, served: 0, lost: 0 });

  private constructor(private readonly facts: Facts) {
    Object.freeze(this);
  }

  private but(change: Partial<Facts>): Shop {
    return new Shop({ ...this.facts, ...change });
  }

  after({ time, tag }: Tick): [Shop, Tick[]] {
    const { busy, seat, lost } = this.facts;
    if (tag === 'done') {
      return seat === null ? [this.but({ busy: false }), []] : this.but({ seat: null }).serving(seat, time);
    }
    return !busy ? this.serving(time, time)
      : seat === null ? [this.but({ seat: time }), []]
      : [this.but({ lost: lost + 1 }), []];
  }

  private serving(since: number, now: number): [Shop, Tick[]] {
    const { wait, served } = this.facts;
    return [
      this.but({ busy: true, wait: wait + (now - since), served: served + 1 }),
      [{ time: now + 1, tag: 'done' }],
    ];
  }

  toString(): string {
    const { wait, served, lost } = this.facts;
    return `${(served === 0 ? 0 : wait / served).toFixed(3)} ${served} ${lost}`;
  }
}
