import { Shop } from './Shop';
import { Input } from './Input';

class LabOneA {
  static main(args: string[]): void {
    const shop = new Shop();
    for (const time of new Input(args[0]).times()) {
      shop.addArrival(time);
    }
    console.log(shop.simulate().toString());
  }
}

LabOneA.main(process.argv.slice(2));
