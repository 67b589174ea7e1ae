export class Optional<T> {
  private constructor(private readonly value: T | null) {}
  public static of<T>(v: T): Optional<T> { return new Optional<T>(v); }
  public static empty<T>(): Optional<T> { return new Optional<T>(null); }
  public isPresent(): boolean { return this.value !== null; }
  public get(): T { if (this.value === null) { throw new Error("NoSuchElementException"); } return this.value; }
}
