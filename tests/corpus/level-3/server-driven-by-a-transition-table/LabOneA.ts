import { readFileSync } from 'node:fs';
import { Signal } from './Event';
import { Server } from './Server';
import { Simulator } from './Simulator';
import { Tally } from './Tally';

function formatResult(tally: Tally): string {
  const served = tally.get('served');
  const mean = served > 0 ? tally.get('wait') / served : 0;
  return `${mean.toFixed(3)} ${served} ${tally.get('lost')}`;
}

class LabOneA {
  static main(args: string[]): void {
    const simulator = new Simulator();
    const tally = new Tally();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      simulator.schedule({ time: Number(token), signal: Signal.Arrive });
    }
    simulator.drive(new Server(tally));
    console.log(formatResult(tally));
  }
}

LabOneA.main(process.argv.slice(2));
