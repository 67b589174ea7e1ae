export class Server {
    private working = false;
    private queue: number[] = [];

    canServe(): boolean { return !this.working; }
    canQueue(): boolean { return this.queue.length < 1; }
    hasQueue(): boolean { return this.queue.length > 0; }
    occupy(): void { this.working = true; }
    vacate(): void { this.working = false; }
    enqueue(arrival: number): void { this.queue.push(arrival); }
    dequeue(): number { return this.queue.shift()!; }
}
