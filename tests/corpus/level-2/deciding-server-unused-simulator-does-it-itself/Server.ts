export class Server {
  private serving = false;
  private queue: number[] = [];

  /** Works out what happens to a new customer. */
  receive(time: number): 'served' | 'waits' | 'leaves' {
    if (!this.serving) {
      this.occupy();
      return 'served';
    }
    if (this.queue.length === 0) {
      this.enqueue(time);
      return 'waits';
    }
    return 'leaves';
  }

  isServing(): boolean { return this.serving; }
  queueLength(): number { return this.queue.length; }
  occupy(): void { this.serving = true; }
  vacate(): void { this.serving = false; }
  enqueue(time: number): void { this.queue.push(time); }
  dequeue(): number { return this.queue.shift()!; }
}
