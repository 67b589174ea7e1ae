/** Events of one kind. They always come in time order, so FIFO is enough. */
export class EventStream {
  private readonly times: number[] = [];
  private cursor = 0;

  append(time: number): void {
    this.times.push(time);
  }

  peek(): number {
    return this.cursor < this.times.length ? this.times[this.cursor] : Infinity;
  }

  advance(): number {
    return this.times[this.cursor++];
  }
}
