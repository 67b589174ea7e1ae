import * as fs from 'node:fs';
import { Engine } from './Engine';
import { Server } from './Server';
import { Monitor } from './Monitor';

class LabOneA {
  static main(args: string[]): void {
    const engine = new Engine();
    const monitor = new Monitor();
    new Server(engine, monitor).listen();
    engine.once('end', () => console.log(monitor.line()));

    const input: NodeJS.ReadableStream = args[0] ? fs.createReadStream(args[0]) : process.stdin;
    let text = '';
    input.on('data', (chunk) => { text += chunk; });
    input.on('end', () => {
      for (const word of text.match(/\S+/g) ?? []) engine.later(Number(word), 'arrive');
      engine.start();
    });
  }
}

LabOneA.main(process.argv.slice(2));
