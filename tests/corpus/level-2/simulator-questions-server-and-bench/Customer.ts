export class Customer {
  constructor(readonly id: number, readonly arrival: number) {}

  say(time: number, what: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${this.id} ${what}`);
  }
}
