import { Customer } from './Customer';
import { Arrives } from './Event';
import { Shop } from './Shop';
import { Agenda } from './Agenda';

export class Simulator {
  private readonly agenda = new Agenda();

  constructor(times: number[]) {
    for (const time of [...times].sort((a, b) => a - b)) {
      this.agenda.add(new Arrives(time, new Customer(time)));
    }
  }

  run(shop: Shop): void {
    for (const event of this.agenda) {
      console.log(event.toString());
      const next = event.next(shop);
      if (next) {
        this.agenda.add(next);
      }
    }
  }
}
