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
      const [nextShop, caused] = event.apply(shop);
      shop = nextShop;
      agenda = rest.plus(caused);
    }
    return shop.totals;
  }
}
