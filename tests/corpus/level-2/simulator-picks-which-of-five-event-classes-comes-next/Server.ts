export class Server {
  private working = false;
  private queue: number[] = [];

  get idle() { return !this.working; }
  get queueLength() { return this.queue.length; }

  start() { this.working = true; }
  stop() { this.working = false; }
  enqueue(arrived: number) { this.queue.push(arrived); }
  dequeue() { return this.queue.shift()!; }
}
