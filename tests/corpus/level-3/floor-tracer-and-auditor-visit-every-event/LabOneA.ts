import { readFileSync } from 'node:fs';
import { Arrived } from './events';
import { Floor } from './Floor';
import { Auditor } from './Auditor';
import { Tracer } from './Tracer';
import { Dispatcher } from './Dispatcher';

export class LabOneA {
  static main(args: string[]) {
    const d = new Dispatcher();
    const auditor = new Auditor();
    d.register(new Tracer(), new Floor(d.post), auditor);
    (readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []).map((w) => new Arrived(+w)).forEach(d.post);
    d.dispatchAll();
    const { wait, served, lost } = auditor.totals();
    console.log(`${(served ? wait / served : 0).toFixed(3)} ${served} ${lost}`);
  }
}

LabOneA.main(process.argv.slice(2));
