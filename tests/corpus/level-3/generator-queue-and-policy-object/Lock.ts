import assert from 'node:assert';

export class Lock {
  private held = false;
  tryAcquire(): boolean { if (this.held) return false; this.held = true; return true; }
  release(): void { assert(this.held); this.held = false; }
}
