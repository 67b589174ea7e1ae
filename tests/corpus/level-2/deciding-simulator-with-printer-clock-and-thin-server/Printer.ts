export class Printer {
  private lines: string[] = [];

  public step(time: number, id: number, action: string): void {
    this.lines.push(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }

  public flush(last: string): void {
    process.stdout.write([...this.lines, last].join('\n') + '\n');
  }
}
