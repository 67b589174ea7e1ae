import { readFileSync } from 'node:fs';

/** Like the Java one. */
export class Scanner {
  private readonly tokens: string[];
  private position = 0;

  constructor(file?: string) {
    this.tokens = readFileSync(file ?? 0, 'utf8').match(/\S+/g) ?? [];
  }

  hasNextDouble(): boolean { return this.position < this.tokens.length; }
  nextDouble(): number { return Number(this.tokens[this.position++]); }
}
