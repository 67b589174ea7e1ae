import { closeSync, openSync, readFileSync } from 'node:fs';
import { Simulator } from './Simulator';

class LabOneA {
  static main(args: string[]): void {
    const fd = args.length > 0 ? openSync(args[0], 'r') : 0;
    const text = readFileSync(fd, 'utf8').trim();
    if (fd !== 0) closeSync(fd);

    const simulator = new Simulator(text === '' ? [] : text.split(/\s+/).map(Number));
    simulator.run();
    console.log(simulator.result());
  }
}

LabOneA.main(process.argv.slice(2));
