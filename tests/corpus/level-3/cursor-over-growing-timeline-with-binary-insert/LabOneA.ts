import { Scanner } from './Scanner';
import { Event } from './Event';
import { Server } from './Server';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const sc = new Scanner(args[0]);
    const sim = new Simulator();
    const server = new Server();
    while (sc.hasNextDouble()) {
      sim.insert(new Event(sc.nextDouble(), 'arrives'));
    }
    sim.run(server);
    for (const event of sim.history()) console.log(event.toString());
    console.log(server.score());
  }
}

LabOneA.main(process.argv.slice(2));
