import { readFileSync } from 'fs';
import { Results } from './Results';
import { Controller } from './Controller';
import { Engine } from './Engine';

class LabOneA {
  static main(argv: string[]): void {
    const engine = new Engine();
    const results = new Results();
    const controller = new Controller(engine, results);
    readFileSync(argv[2] ?? 0, 'utf8').trim().split(/\s+/)
      .forEach((s) => engine.at(Number(s), (t) => controller.onArrival(t)));
    engine.run();
    results.print();
  }
}

LabOneA.main(process.argv);
