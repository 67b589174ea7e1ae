import { Deli } from './Deli';

export class Summary {
  public constructor(private readonly deli: Deli) {}

  public render(): string {
    const { waits: [...waits], lost } = this.deli;
    const served = waits.length;
    // Adding the small numbers first loses the least precision.
    waits.sort((a, b) => b - a);
    let sum = 0;
    while (waits.length > 0) {
      sum += waits.pop()!;
    }
    return `${(sum / served).toFixed(3)} ${served} ${lost}`;
  }
}
