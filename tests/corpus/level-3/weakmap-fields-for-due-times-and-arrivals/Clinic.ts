import { Patient } from './Patient';
import { Planner } from './Planner';

export class Clinic {
  private readonly checkedIn = new WeakMap<Patient, number>();
  private withDoctor?: Patient;
  private inCorridor?: Patient;
  private treated = 0;
  private sentHome = 0;
  private waiting = 0;

  public constructor(private readonly planner: Planner) {}

  public checkIn(patient: Patient, now: number): void {
    this.checkedIn.set(patient, now);
    if ((this.withDoctor ??= patient) === patient) {
      this.treat(patient, now);
    } else if ((this.inCorridor ||= patient) !== patient) {
      this.sentHome++;
    }
  }

  public chart(): string {
    return `${(this.waiting / this.treated).toFixed(3)} ${this.treated} ${this.sentHome}`;
  }

  private treat(patient: Patient, now: number): void {
    this.treated++;
    this.waiting += now - this.checkedIn.get(patient)!;
    this.planner.plan((end) => this.discharge(end), patient.curedAt(now));
  }

  private discharge(now: number): void {
    ({ next: this.withDoctor, none: this.inCorridor } = { next: this.inCorridor, none: undefined });
    this.withDoctor && this.treat(this.withDoctor, now);
  }
}
