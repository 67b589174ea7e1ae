import { Totals } from './Totals';
import { Shop } from './Shop';
import { Agenda } from './Agenda';

export class Simulator {
  constructor(private readonly initial: Agenda) {}
  run(): Totals {
    let agenda = this.initial;
    let shop = new Shop();
    while (!agenda.isEmpty()) {
      const [event, rest] = agenda.poll();
      const [next, caused] = shop.on(event);
      shop = next;
      agenda = rest.with(caused);
    }
    return shop.totals;
  }
}
