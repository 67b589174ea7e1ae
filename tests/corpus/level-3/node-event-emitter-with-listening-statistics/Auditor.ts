import { Cashier } from './Cashier';

export class Auditor {
  private wait = 0;
  private served = 0;
  private lost = 0;

  constructor(cashier: Cashier) {
    cashier.on('served', (_time: number, _id: number, wait: number) => {
      this.served++;
      this.wait += wait;
    });
    cashier.on('leaves', () => this.lost++);
    for (const name of ['arrives', 'served', 'waits', 'leaves', 'done']) {
      cashier.on(name, (time: number, id: number) => console.log(`${time.toFixed(3).padStart(6)} ${id} ${name}`));
    }
  }

  public verdict(): string {
    return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
