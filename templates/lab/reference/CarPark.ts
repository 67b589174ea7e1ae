import { Ticket } from './Ticket';

/** Knows who is inside, and so decides who may come in. */
export class CarPark {
  private static readonly SPACES = 2;

  private readonly tickets = new Map<string, Ticket>();
  private takings = 0;

  public admit(plate: string, hour: number): string {
    if (this.tickets.size === CarPark.SPACES) {
      return `${plate} is turned away`;
    }
    this.tickets.set(plate, new Ticket(hour));
    return `${plate} parks`;
  }

  public release(plate: string, hour: number): string {
    const fee = this.tickets.get(plate)!.feeAt(hour);
    this.tickets.delete(plate);
    this.takings += fee;
    return `${plate} pays ${fee}`;
  }

  public summary(): string {
    return `takings ${this.takings}`;
  }
}
