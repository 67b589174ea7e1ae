import { readFileSync } from 'node:fs';

/** Like java.util.Scanner. */
export class Scanner {
  #tokens: string[];
  #position = 0;

  constructor(path?: string) {
    this.#tokens = readFileSync(path ?? 0, 'utf8').split(/\s+/).filter((t) => t !== '');
  }

  hasNextDouble(): boolean {
    return this.#position < this.#tokens.length && !isNaN(Number(this.#tokens[this.#position]));
  }

  nextDouble(): number {
    return Number(this.#tokens[this.#position++]);
  }
}
