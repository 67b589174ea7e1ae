import { Accountant } from './Accountant';
import { createReadStream } from 'node:fs';
import { Server } from './Server';
import { Simulator } from './Simulator';
import { Tracer } from './Tracer';

class LabOneA {
  public static main(args: string[]): void {
    const input: NodeJS.ReadableStream = args[0] ? createReadStream(args[0]) : process.stdin;
    let text = '';
    input.on('data', (chunk) => { text += chunk; });
    input.on('end', () => {
      const server = new Server();
      const accountant = new Accountant();
      accountant.watch(server);
      new Tracer().watch(server);

      const simulator = new Simulator(server);
      simulator.addArrivals(...text.split(/\s+/).filter(Boolean).map(Number));
      simulator.run();
      console.log(accountant.summary());
    });
  }
}

LabOneA.main(process.argv.slice(2));
