import { readFileSync } from 'node:fs';
import { Sequencer } from './Sequencer';
import { ServiceRoom } from './ServiceRoom';

class LabOneA {
  public static main(args: string[]): void {
    const sequencer = new Sequencer();
    const room = new ServiceRoom(sequencer);
    const tokens = readFileSync(args[0] ?? 0, 'utf8').trim().split(/\s+/);
    for (const token of tokens) {
      sequencer.insert(Number(token), (now) => room.knock(now));
    }
    sequencer.playAll();
    console.log(room.description);
  }
}

LabOneA.main(process.argv.slice(2));
