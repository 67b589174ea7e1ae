import { Actor } from './Actor';
import { Simulator } from './Simulator';
import { Customer } from './Customer';

export class Server implements Actor {
  private current: Customer | null = null;
  private next: Customer | null = null;
  private happy: Customer[] = [];
  private angry: Customer[] = [];
  greet(c: Customer, sim: Simulator): void {
    c.say(sim.now(), 'arrives');
    if (!this.current) this.serve(c, sim);
    else if (!this.next) { this.next = c; c.say(sim.now(), 'waits'); }
    else { this.angry.push(c); c.say(sim.now(), 'leaves'); }
  }
  wake(sim: Simulator): void {
    this.current!.say(sim.now(), 'done');
    this.happy.push(this.current!);
    this.current = null;
    if (this.next) { this.serve(this.next, sim); this.next = null; }
  }
  private serve(c: Customer, sim: Simulator): void { this.current = c; c.beginService(sim.now()); sim.wakeAt(sim.now() + 1, this); }
  summary(): string {
    const total = this.happy.map(c => c.waited()).reduce((a, b) => a + b, 0);
    return `${(total / (this.happy.length || 1)).toFixed(3)} ${this.happy.length} ${this.angry.length}`;
  }
}
