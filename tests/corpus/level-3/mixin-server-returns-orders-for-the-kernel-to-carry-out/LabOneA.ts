import { readFileSync } from 'node:fs';
import { Worker } from './Worker';
import { withSeats } from './withSeats';
import { Kernel } from './Kernel';

const ShopWorker = withSeats(Worker, 1);

class LabOneA {
  static main(args: string[]): void {
    const tokens: string[] = readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? [];
    const r = tokens.reduce((k, t) => k.arrivalAt(Number(t)), new Kernel(new ShopWorker())).boot();
    console.log(`${(r.served ? r.wait / r.served : 0).toFixed(3)} ${r.served} ${r.lost}`);
  }
}

LabOneA.main(process.argv.slice(2));
