export type Constructor<T = object> = new (...args: any[]) => T;

export class Worker {
  protected busy = false;

  protected startAt(time: number): number {
    this.busy = true;
    return time + 1;
  }
}
