import { Broadcaster } from './Broadcaster';

export class Server {
  #serving = false;
  #seated: number | null = null;
  #sum = 0;
  #served = 0;
  #refused = 0;

  public constructor(private readonly bus: Broadcaster) {
    bus.on('done', (time: number) => this.#finish(time));
  }

  public get idle(): boolean {
    return !this.#serving;
  }

  public get seatFree(): boolean {
    return this.#seated === null;
  }

  public get summary(): string {
    return `${(this.#sum / this.#served).toFixed(3)} ${this.#served} ${this.#refused}`;
  }

  public serve(time: number): void {
    this.#serving = true;
    this.#served++;
    this.bus.emitAt('done', time + 1);
  }

  public seat(time: number): void {
    this.#seated = time;
  }

  public refuse(): void {
    this.#refused++;
  }

  #finish(time: number): void {
    this.#serving = false;
    if (this.#seated !== null) {
      this.#sum += time - this.#seated;
      this.#seated = null;
      this.serve(time);
    }
  }
}
