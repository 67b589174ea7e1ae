import { Accounts } from './Accounts';
import { withTime } from './Timed';

export class Shop extends withTime(Accounts) {
  #occupied = false;
  #next: number | undefined;

  public expectCustomer(time: number): void {
    this.defer(time, this.#arrive.bind(this));
  }

  #arrive(time: number): void {
    if (!this.#occupied) {
      this.#serve(time, time);
    } else if (this.#next === undefined) {
      this.#next = time;
    } else {
      this.debit();
    }
  }

  #serve(arrived: number, time: number): void {
    this.#occupied = true;
    this.credit(time - arrived);
    this.defer(time + 1, this.#depart.bind(this));
  }

  #depart(time: number): void {
    const next = this.#next;
    [this.#occupied, this.#next] = [false, undefined];
    if (next !== undefined) {
      this.#serve(next, time);
    }
  }
}
