import { Constructor } from './Worker';

export const seating = <T extends Constructor>(base: T) => class Seating extends base {
  #since: number | undefined;

  public offerSeat(time: number): boolean {
    if (this.#since !== undefined) {
      return false;
    }
    this.#since = time;
    return true;
  }

  public clearSeat(): number | undefined {
    const since = this.#since;
    this.#since = undefined;
    return since;
  }
};
