import { ServerBusyError, NoSeatError } from './errors';

export default class Server {
  private busy = false;
  private seat: number[] = [];

  serve(): void {
    if (this.busy) throw new ServerBusyError();
    this.busy = true;
  }

  seatCustomer(time: number): void {
    if (this.seat.length == 1) throw new NoSeatError();
    this.seat.push(time);
  }

  finish(): number | undefined {
    this.busy = false;
    return this.seat.pop();
  }
}
