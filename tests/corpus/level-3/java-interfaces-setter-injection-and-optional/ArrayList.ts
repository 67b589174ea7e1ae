export class ArrayList<T> {
  private data: T[] = [];
  public add(i: number, x: T): void { this.data.splice(i, 0, x); }
  public get(i: number): T { return this.data[i]; }
  public remove(i: number): T { return this.data.splice(i, 1)[0]; }
  public size(): number { return this.data.length; }
}
