function figures(parts: TemplateStringsArray, mean: number, ...counts: number[]): string {
  return String.raw(parts, mean.toFixed(3), ...counts);
}

export class Journal {
  private readonly counts: Record<string, number> = {};
  private wait = 0;

  public note([text]: TemplateStringsArray, wait = 0): void {
    const [verb] = text.split(' ');
    this.counts[verb] ??= 0;
    this.counts[verb]++;
    this.wait += wait;
  }

  public closingLine(): string {
    const { served = 0, lost = 0 } = this.counts;
    return figures`${this.wait / served} ${served} ${lost}`;
  }
}
