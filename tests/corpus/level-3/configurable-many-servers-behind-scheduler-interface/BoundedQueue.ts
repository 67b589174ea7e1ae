export class BoundedQueue<T> {
  private readonly items: T[] = [];

  public constructor(private readonly capacity: number) {}

  public offer(item: T): boolean {
    if (this.items.length >= this.capacity) {
      return false;
    }
    this.items.push(item);
    return true;
  }

  public poll(): T | undefined {
    return this.items.shift();
  }
}
