// for lab 1b
export class RandomGenerator {
  constructor(private seed: number) {}
  next(): number { this.seed = (this.seed * 16807) % 2147483647; return this.seed / 2147483647; }
}
