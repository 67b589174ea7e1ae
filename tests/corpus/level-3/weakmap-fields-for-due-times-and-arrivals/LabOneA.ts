import { readFileSync } from 'node:fs';
import { Clinic } from './Clinic';
import { Patient } from './Patient';
import { Planner } from './Planner';

class LabOneA {
  public static main(args: string[]): void {
    const planner = new Planner();
    const clinic = new Clinic(planner);
    readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g)?.forEach((word) => {
      planner.plan((now) => clinic.checkIn(new Patient(), now), Number(word));
    });
    planner.execute();
    console.log(clinic.chart());
  }
}

LabOneA.main(process.argv.slice(2));
