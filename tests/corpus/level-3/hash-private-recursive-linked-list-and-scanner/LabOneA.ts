import { Scanner } from './Scanner';
import { Event } from './Event';
import { Teller } from './Teller';
import { Simulation } from './Simulation';

class LabOneA {
  static main(args: string[]): void {
    const scanner = new Scanner(args[0]);
    const simulation = new Simulation();
    while (scanner.hasNextDouble()) {
      simulation.schedule(new Event(scanner.nextDouble(), true));
    }
    const teller = new Teller();
    simulation.run(teller);
    console.log('%s %d %d', teller.averageWait.toFixed(3), teller.served, teller.lost);
  }
}

LabOneA.main(process.argv.slice(2));
