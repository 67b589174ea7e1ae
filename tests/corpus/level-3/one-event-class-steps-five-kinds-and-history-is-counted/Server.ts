import { Customer } from './Customer';

export class Server {
  private line: Customer[] = [];

  isIdle(): boolean { return this.line.length === 0; }
  hasSeat(): boolean { return this.line.length === 1; }
  add(c: Customer): void { this.line.push(c); }

  /** Lets the current customer go, returns whoever is next. */
  advance(): Customer | undefined {
    this.line.shift();
    return this.line[0];
  }
}
