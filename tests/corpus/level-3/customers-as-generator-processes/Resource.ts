import { Environment, Process } from './Environment';

export class Resource {
  private users = 0;
  private readonly blocked: Process[] = [];

  constructor(
    private readonly env: Environment,
    private readonly capacity: number,
    private readonly maxBlocked: number,
  ) {}

  /** Use with yield*. Gives false if there was no room even to wait. */
  *acquire(me: Process): Generator<null, boolean, void> {
    if (this.users < this.capacity) {
      this.users++;
      return true;
    }
    if (this.blocked.length === this.maxBlocked) {
      return false;
    }
    this.blocked.push(me);
    yield null;
    return true;
  }

  release(): void {
    const next = this.blocked.shift();
    if (next) this.env.resume(next);
    else this.users--;
  }
}
