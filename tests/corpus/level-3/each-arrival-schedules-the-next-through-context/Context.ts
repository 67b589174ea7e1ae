import { Actor } from './Actor';

export class Context {
  constructor(readonly now: number, private readonly sink: (at: number, a: Actor) => void) {}
  wake(at: number, a: Actor): void { this.sink(at, a); }
}
