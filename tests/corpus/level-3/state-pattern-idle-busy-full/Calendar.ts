import { Shop } from './Shop';

export type Kind = 'arrive' | 'done';

export class Calendar {
  private readonly times: number[] = [];
  private readonly kinds: Kind[] = [];

  note(time: number, kind: Kind): void {
    this.times.push(time);
    this.kinds.push(kind);
  }

  playTo(shop: Shop): void {
    while (this.times.length > 0) {
      const i = this.times.indexOf(Math.min(...this.times));
      const [time] = this.times.splice(i, 1);
      const [kind] = this.kinds.splice(i, 1);
      shop.on(kind, time);
    }
  }
}
