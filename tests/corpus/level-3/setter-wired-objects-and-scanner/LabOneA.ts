import { Scanner } from './Scanner';
import { CUSTOMER_ARRIVE } from './Constants';
import { Simulator } from './Simulator';
import { Shop } from './Shop';

export class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    const shop = new Shop();
    shop.setSimulator(sim);
    shop.setServiceTime(1.0);
    const sc = new Scanner(args[0]);
    while (sc.hasNextDouble()) {
      sim.createEvent(sc.nextDouble(), CUSTOMER_ARRIVE);
    }
    sc.close();
    sim.runSimulator(shop);
    console.log(shop.toString());
  }
}

LabOneA.main(process.argv.slice(2));
