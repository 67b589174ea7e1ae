import { readFileSync } from 'node:fs';

export class Input {
  constructor(private readonly file?: string) {}

  times(): number[] {
    const words = readFileSync(this.file ?? 0, 'utf8').match(/\S+/g) ?? [];
    return words.map((word) => {
      const time = Number(word);
      if (!Number.isFinite(time) || time < 0) {
        throw new Error(`${word} is not an arrival time`);
      }
      return time;
    });
  }
}
