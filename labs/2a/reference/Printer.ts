import { Summary } from './Statistics';
import { Step, Trace } from './Trace';

/** The only class that knows what the output looks like. */
export class Printer implements Trace {
  /** One write for each line would take longer than the whole simulation. */
  private static readonly LINES_PER_WRITE = 1000;

  private lines: string[] = [];

  /** Adds a line to the trace. */
  public record(time: number, customerId: number, step: Step): void {
    this.lines.push(`${time.toFixed(3).padStart(6)} ${customerId} ${step}`);
    if (this.lines.length === Printer.LINES_PER_WRITE) {
      this.flush();
    }
  }

  /** Prints the rest of the trace, and then the last line. */
  public printResult({ averageWait, served, lost }: Summary): void {
    this.lines.push(`${averageWait.toFixed(3)} ${served} ${lost}`);
    this.flush();
  }

  /** Writes the lines that have been held back. */
  private flush(): void {
    console.log(this.lines.join('\n'));
    this.lines = [];
  }
}
