import { Listener } from './Listener';
import { Customer } from './Customer';

export class Printer implements Listener {
  notify(time: number, c: Customer, action: string): void { this.printStep(time, c.id, action); }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
