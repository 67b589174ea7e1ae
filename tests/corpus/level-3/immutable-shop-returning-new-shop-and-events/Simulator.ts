import { Totals } from './Totals';
import { Shop } from './Shop';
import { Agenda } from './Agenda';

export class Simulator {
  constructor(private readonly start: Agenda) {}

  run(): Totals {
    let shop = Shop.empty();
    let agenda = this.start;
    while (!agenda.empty) {
      const [nextShop, caused] = shop.after(agenda.first);
      shop = nextShop;
      agenda = agenda.advance(caused);
    }
    return shop.totals;
  }
}
