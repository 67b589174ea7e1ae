export class Server {
  private busy = false;
  private queue: number[] = [];
  private busyTime = 0;
  canServe(): boolean { return !this.busy; }
  canQueue(): boolean { return this.queue.length < 1; }
  hasQueue(): boolean { return this.queue.length > 0; }
  enqueue(t: number): void { this.queue.push(t); }
  dequeue(): number {
    const t = this.queue.shift();
    if (t === undefined) throw new Error('NoSuchElement');
    return t;
  }
  occupy(t: number): number { this.busy = true; this.busyTime += 1; return t + 1; }
  free(): void { this.busy = false; }
}
