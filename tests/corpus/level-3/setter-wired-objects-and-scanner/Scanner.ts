import { readFileSync } from 'node:fs';

export class Scanner {
  private tokens: string[];
  private pos = 0;
  constructor(file?: string) { this.tokens = readFileSync(file ?? 0, 'utf8').match(/\S+/g) ?? []; }
  hasNextDouble(): boolean { return this.pos < this.tokens.length; }
  nextDouble(): number { return parseFloat(this.tokens[this.pos++]); }
  close(): void { this.tokens = []; }
}
