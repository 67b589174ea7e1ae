import { Input } from './Input';
import { InputError } from './InputError';

/** The numbers that describe one run. */
export class Settings {
  public readonly seed: number;
  public readonly humanServers: number;
  public readonly selfCheckouts: number;
  public readonly longestQueue: number;
  public readonly customers: number;
  public readonly arrivalRate: number;
  public readonly serviceRate: number;
  public readonly restingRate: number;
  public readonly restChance: number;
  public readonly greedyChance: number;
  public readonly selfCheckoutLimit: number;

  /** Takes the whole input. Throws an InputError if a number is missing, wrong or left over. */
  public constructor(input: Input) {
    const whole = (name: string) => input.next(`${name} (0, 1, 2, ...)`, Number.isSafeInteger);
    const rate = (name: string) => input.next(`${name} (above 0)`, (value) => value > 0);
    const chance = (name: string) => input.next(`${name} (0 to 1)`, (value) => value <= 1);

    this.seed = whole('the seed');
    this.humanServers = whole('the number of human servers');
    this.selfCheckouts = whole('the number of self-checkouts');
    this.longestQueue = whole('the longest queue');
    this.customers = whole('the number of customers');
    this.arrivalRate = rate('the arrival rate');
    this.serviceRate = rate('the service rate');
    this.restingRate = rate('the resting rate');
    this.restChance = chance('the chance of a rest');
    this.greedyChance = chance('the chance that a customer is greedy');
    this.selfCheckoutLimit = input.next('the self-checkout limit (0 or more)');
    if (input.hasNext()) {
      throw new InputError('The input should end after the self-checkout limit.');
    }
  }
}
