import { EventSource } from './EventSource';

export class EggTimer implements EventSource {
  private rings: { time: number; callback: (now: number) => void }[] = [];

  wind(now: number, duration: number, callback: (now: number) => void): void {
    this.rings.push({ time: now + duration, callback });
  }

  nextTime(): number {
    return this.rings.at(0)?.time ?? Infinity;
  }

  fire(): void {
    const ring = this.rings.shift()!;
    ring.callback(ring.time);
  }
}
