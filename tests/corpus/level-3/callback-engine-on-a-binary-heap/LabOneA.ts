import { readFileSync } from 'node:fs';
import Engine from './engine/Engine';
import Shop from './shop/Shop';

class LabOneA {
  static main(argv: string[]): void {
    const engine = new Engine();
    const shop = new Shop(engine, { serviceTime: 1, seats: 1 });
    for (const [token] of readFileSync(argv[0] ?? 0, 'utf8').matchAll(/\S+/g)) {
      engine.after(Number(token), () => shop.walkIn());
    }
    engine.run();
    const { average, served, lost } = shop.results();
    console.log('%s %d %d', average.toFixed(3), served, lost);
  }
}

LabOneA.main(process.argv.slice(2));
