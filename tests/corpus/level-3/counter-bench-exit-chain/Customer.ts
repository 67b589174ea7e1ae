export class Customer {
  public constructor(private readonly no: number, public readonly arrived: number) {}

  public announce(time: number, what: string): void {
    console.log(time.toFixed(3).padStart(6), String(this.no), what);
  }
}
