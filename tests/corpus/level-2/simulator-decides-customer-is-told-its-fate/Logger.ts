export class Logger {
  private lines: string[] = [];

  log(time: number, message: string): void {
    if (message !== '') this.lines.push(time.toFixed(3).padStart(6) + ' ' + message);
  }

  flush(last: string): void {
    process.stdout.write([...this.lines, last].join('\n') + '\n');
    this.lines = [];
  }
}
