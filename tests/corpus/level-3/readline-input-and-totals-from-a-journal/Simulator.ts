import { Barber } from './Barber';

export class Simulator {
  private readonly events: { time: number; type: 'door' | 'end' }[];

  constructor(times: number[], private readonly barber: Barber) {
    this.events = times.map((time) => ({ time, type: 'door' }));
  }

  run(): void {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.time - b.time);
      const { time, type } = this.events.shift()!;
      const begun = type === 'door' ? this.barber.doorOpens(time) : this.barber.haircutEnds(time);
      if (begun) {
        this.events.push({ time: time + this.barber.getHaircutTime(), type: 'end' });
      }
    }
  }
}
