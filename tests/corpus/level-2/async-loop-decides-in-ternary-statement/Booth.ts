import { Feed } from './Feed';

export class Booth {
  private inUse = false;
  private readonly line: number[] = [];
  private minutes = 0;
  private opened = 0;
  private dismissed = 0;

  public constructor(private readonly feed: Feed) {}

  public get free(): boolean {
    return !this.inUse;
  }

  public get crowded(): boolean {
    return this.line.length > 0;
  }

  public open(at: number, since = at): void {
    this.inUse = true;
    this.opened++;
    this.minutes += at - since;
    this.feed.put({ at: at + 1, arrival: false });
  }

  public enqueue(at: number): void {
    this.line.push(at);
  }

  public dismiss(): void {
    this.dismissed++;
  }

  public close(at: number): void {
    this.inUse = false;
    this.crowded && this.open(at, this.line.pop());
  }

  public takings(): string {
    return `${(this.minutes / this.opened).toFixed(3)} ${this.opened} ${this.dismissed}`;
  }
}
