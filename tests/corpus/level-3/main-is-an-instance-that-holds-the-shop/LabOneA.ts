import { readFileSync } from 'node:fs';
import { Agenda } from './Agenda';
import { Shop } from './Shop';

class LabOneA {
  private readonly agenda = new Agenda();
  private readonly shop = new Shop(this.agenda);
  private readonly times: number[] = [];

  public static main(file: string | undefined): void {
    new LabOneA().start(readFileSync(file ?? 0, 'utf8'));
  }

  private start(text: string): void {
    this.times.push(...text.trim().split(/\s+/).map(Number));
    for (const time of this.times) {
      this.agenda.add(time, () => this.shop.arrive(time));
    }
    this.agenda.run();
    console.log(this.shop.report());
  }
}

LabOneA.main(process.argv[2]);
