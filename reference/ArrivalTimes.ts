import { readFileSync } from 'node:fs';
import { InputError } from './InputError';

/** Reads the simulator's input: times, separated by white space, in any order. */
export class ArrivalTimes {
  private static readonly STANDARD_INPUT = 0;

  /** Stricter than Number(), which also takes -1, 0x10 and Infinity. */
  private static readonly FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

  /** Reads the file, or standard input if there is none. Throws an InputError on bad input. */
  public static read(file: string | undefined): number[] {
    const times: number[] = [];
    ArrivalTimes.readText(file).split('\n').forEach((line, index) => {
      for (const token of line.match(/\S+/g) ?? []) {
        times.push(ArrivalTimes.parse(token, index + 1));
      }
    });
    return times;
  }

  private static readText(file: string | undefined): string {
    try {
      return readFileSync(file ?? ArrivalTimes.STANDARD_INPUT, 'utf8');
    } catch (error) {
      throw new InputError(`Cannot read ${file ?? 'standard input'}: ${(error as Error).message}`);
    }
  }

  private static parse(token: string, line: number): number {
    const time = Number(token);
    if (!ArrivalTimes.FORMAT.test(token) || !Number.isFinite(time)) {
      throw new InputError(`Line ${line}: ${JSON.stringify(token)} is not an arrival time. ` +
        'Write a number that is 0 or more, such as 0.5.');
    }
    return time;
  }
}
