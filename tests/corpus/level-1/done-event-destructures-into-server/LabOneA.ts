import { readFileSync } from 'node:fs';
import { ArrivalEvent } from './ArrivalEvent';
import { Server } from './Server';
import { Simulator } from './Simulator';

class LabOneA {
  public static main([file]: string[]): void {
    const server = new Server();
    const simulator = new Simulator();
    for (const word of readFileSync(file ?? 0, 'utf8').match(/\S+/g) ?? []) {
      simulator.schedule(new ArrivalEvent(Number(word), server));
    }
    simulator.run();
    console.log(server.summary());
  }
}

LabOneA.main(process.argv.slice(2));
