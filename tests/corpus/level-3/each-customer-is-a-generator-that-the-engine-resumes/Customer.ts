import { Process } from './Engine';
import { Desk } from './Desk';

export class Customer {
  private waited: number | undefined;

  constructor(private id: number, private arrival: number) {}

  *visit(desk: Desk): Process {
    yield this.arrival;
    this.say(this.arrival, 'arrives');
    if (desk.crowded) {
      this.say(this.arrival, 'leaves');
      return;
    }
    const mustWait = !desk.empty;
    const turn = desk.join(this.arrival);
    if (mustWait) {
      this.say(this.arrival, 'waits');
      yield turn;
    }
    this.waited = turn - this.arrival;
    this.say(turn, 'served');
    yield turn + 1;
    this.say(turn + 1, 'done');
    desk.part();
  }

  private say(t: number, what: string) {
    console.log(`${t.toFixed(3).padStart(6)} ${this.id} ${what}`);
  }

  static summarise(all: Customer[]): string {
    const waits = all.flatMap(c => c.waited ?? []);
    const mean = waits.length ? waits.reduce((a, b) => a + b) / waits.length : 0;
    return `${mean.toFixed(3)} ${waits.length} ${all.length - waits.length}`;
  }
}
