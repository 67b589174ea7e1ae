import { Barber } from './Barber';
import { InputReader } from './InputReader';
import { Journal } from './Journal';
import { Simulator } from './Simulator';

class LabOneA {
  static async main(args: string[]): Promise<void> {
    const times = await new InputReader(args[0]).readTimes();
    const journal = new Journal();
    new Simulator(times, new Barber(journal)).run();
    const lines = journal.trace();
    lines.push(journal.summary());
    process.stdout.write(lines.join('\n') + '\n');
  }
}

LabOneA.main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
