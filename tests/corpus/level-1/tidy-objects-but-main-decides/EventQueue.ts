export class EventQueue<T> {
  private items: { time: number; value: T }[] = [];

  public offer(time: number, value: T): void {
    let i = this.items.length;
    while (i > 0 && this.items[i - 1].time > time) i--;
    this.items.splice(i, 0, { time, value });
  }

  public poll(): { time: number; value: T } {
    const first = this.items.shift();
    if (!first) throw new Error('queue is empty');
    return first;
  }

  public isEmpty(): boolean {
    return this.items.length === 0;
  }
}
