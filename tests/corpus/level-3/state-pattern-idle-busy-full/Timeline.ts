import { Shop } from './Shop';

export class Timeline {
  private events: Array<[number, 'arrive' | 'done']> = [];
  add(t: number, kind: 'arrive' | 'done'): void { this.events.push([t, kind]); }
  play(shop: Shop): void {
    while (this.events.length) {
      const [t, kind] = this.events.sort((a, b) => b[0] - a[0]).pop()!;
      if (kind === 'arrive') shop.arrive(t); else shop.done(t);
    }
  }
}
