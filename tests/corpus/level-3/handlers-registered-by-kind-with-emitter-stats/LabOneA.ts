import { Engine } from './Engine';
import { Shop } from './Shop';
import { Report } from './Report';
import { InputReader } from './InputReader';

class LabOneA {
  public static main(args: string[]): void {
    const engine = new Engine();
    const report = new Report(new Shop(engine));
    for (const time of InputReader.readArrivalTimes(args[0])) {
      engine.post('arrive', time);
    }
    engine.run();
    console.log(report.line());
  }
}

LabOneA.main(process.argv.slice(2));
