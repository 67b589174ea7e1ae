import assert from 'node:assert';
import { Customer } from './Customer';

export class Slot {
  private c: Customer | null = null;
  isEmpty(): boolean { return this.c === null; }
  put(c: Customer): void { assert(this.c === null); this.c = c; }
  take(): Customer { const c = this.c; assert(c); this.c = null; return c; }
}
