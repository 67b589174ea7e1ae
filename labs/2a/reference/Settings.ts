import { Input } from './Input';
import { InputError } from './InputError';

/** The numbers that describe one run. */
export class Settings {
  public readonly seed: number;
  public readonly servers: number;
  public readonly customers: number;
  public readonly arrivalRate: number;
  public readonly serviceRate: number;

  /** Takes the whole input. Throws an InputError if a number is missing, wrong or left over. */
  public constructor(input: Input) {
    const whole = (name: string) => input.next(`${name} (0, 1, 2, ...)`, Number.isSafeInteger);
    const rate = (name: string) => input.next(`${name} (above 0)`, (value) => value > 0);

    this.seed = whole('the seed');
    this.servers = whole('the number of servers');
    this.customers = whole('the number of customers');
    this.arrivalRate = rate('the arrival rate');
    this.serviceRate = rate('the service rate');
    if (input.hasNext()) {
      throw new InputError('The input should end after the service rate.');
    }
  }
}
