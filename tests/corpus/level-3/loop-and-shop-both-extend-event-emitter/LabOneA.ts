import { readFileSync } from 'node:fs';
import { Diner } from './Diner';
import { Recorder } from './Recorder';
import { Ticker } from './Ticker';

class LabOneA {
  public static main(args: string[]): void {
    const ticker = new Ticker();
    const recorder = new Recorder(new Diner(ticker));
    for (const [word] of readFileSync(args[0] ?? 0, 'utf8').matchAll(/\S+/g)) {
      ticker.schedule('arrive', Number(word));
    }
    ticker.once('drained', () => console.log(recorder.toString()));
    ticker.run();
  }
}

LabOneA.main(process.argv.slice(2));
