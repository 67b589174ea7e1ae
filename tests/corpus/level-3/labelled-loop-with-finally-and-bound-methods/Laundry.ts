export class Laundry {
  private spinning = false;
  private basket: { since: number } | null = null;
  private washed = 0;
  private declined = 0;
  private idleTime = 0;

  public constructor(private readonly book: (time: number, action: () => void) => void) {}

  public dropOff(time: number): void {
    accepted: {
      if (!this.spinning) {
        this.wash(time);
        break accepted;
      }
      if (!this.basket) {
        this.basket = { since: time };
        break accepted;
      }
      this.declined++;
    }
  }

  public ticket(): string {
    return `${(this.idleTime / this.washed).toFixed(3)} ${this.washed} ${this.declined}`;
  }

  private wash(time: number, { since } = { since: time }): void {
    this.spinning = true;
    this.washed++;
    this.idleTime += time - since;
    this.book(time + 1, this.unload.bind(this, time + 1));
  }

  private unload(time: number): void {
    try {
      this.basket ? this.wash(time, this.basket) : this.spinning = false;
    } finally {
      this.basket &&= null;
    }
  }
}
