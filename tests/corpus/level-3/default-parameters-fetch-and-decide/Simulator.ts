import { Agenda } from './Agenda';

export class Simulator {
  public constructor(private readonly agenda: Agenda) {}

  public run(): void {
    while (this.agenda.hasNext()) {
      this.step();
    }
  }

  private step({ time, handle } = this.agenda.take()): void {
    handle(time);
  }
}
