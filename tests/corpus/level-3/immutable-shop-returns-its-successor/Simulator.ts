import { Agenda } from './Agenda';
import { Shop } from './Shop';

export class Simulator {
  constructor(private readonly start: Agenda) {}

  run(): Shop {
    let agenda = this.start;
    let shop = new Shop();
    while (!agenda.isEmpty()) {
      const polled = agenda.poll();
      const step = polled.first.applyTo(shop);
      shop = step.first;
      agenda = polled.second.plus(step.second);
    }
    return shop;
  }
}
