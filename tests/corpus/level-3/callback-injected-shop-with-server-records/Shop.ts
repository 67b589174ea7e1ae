import { CONFIG } from './Config';

interface Desk { busy: boolean; line: number[]; served: number }

export class Shop {
  private desks: Desk[] = [];
  private wait = 0;
  private lost = 0;
  constructor(private onServiceStarted: (endsAt: number, desk: number) => void) {
    for (let i = 0; i < CONFIG.servers; i++) this.desks.push({ busy: false, line: [], served: 0 });
  }
  arrive(t: number): void {
    const idle = this.desks.findIndex(d => !d.busy);
    if (idle !== -1) return this.start(idle, t);
    const roomy = this.desks.find(d => d.line.length < CONFIG.seats);
    if (roomy) roomy.line.push(t); else this.lost++;
  }
  done(i: number, t: number): void {
    const d = this.desks[i];
    d.busy = false;
    if (d.line.length) { this.wait += t - d.line.shift()!; this.start(i, t); }
  }
  private start(i: number, t: number): void {
    this.desks[i].busy = true;
    this.desks[i].served++;
    this.onServiceStarted(t + CONFIG.serviceTime, i);
  }
  result(): string {
    let served = 0;
    for (const d of this.desks) served += d.served;
    return `${(served ? this.wait / served : 0).toFixed(3)} ${served} ${this.lost}`;
  }
}
