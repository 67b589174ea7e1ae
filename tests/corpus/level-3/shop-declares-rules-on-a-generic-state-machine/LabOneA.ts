import * as fs from 'node:fs';
import { Driver } from './Driver';

class LabOneA {
  static main(argv: string[]): void {
    const driver = new Driver();
    fs.readFileSync(argv[2] ?? 0).toString().split(/\s+/).filter(s => s).forEach(s => driver.arrival(+s));
    const [avg, served, lost] = driver.drive();
    console.log(avg.toFixed(3), served, lost);
  }
}

LabOneA.main(process.argv);
