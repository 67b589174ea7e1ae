import { readFileSync } from 'node:fs';
import { InputError } from './InputError';

interface Token {
  readonly text: string;
  readonly line: number;
}

/** Hands out the input's numbers one by one. They are separated by white space. */
export class Input {
  private static readonly STANDARD_INPUT = 0;

  /** Stricter than Number(), which also takes -1, 0x10 and Infinity. */
  private static readonly FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

  private readonly tokens: readonly Token[];
  private position = 0;

  /** Splits the text, and keeps each part's line for the error messages. */
  private constructor(contents: string) {
    this.tokens = contents.split('\n').flatMap((line, index) =>
      (line.match(/\S+/g) ?? []).map((text) => ({ text, line: index + 1 })));
  }

  /** Reads the file, or standard input if there is none. Throws an InputError if it cannot. */
  public static read(file: string | undefined): Input {
    try {
      return new Input(readFileSync(file ?? Input.STANDARD_INPUT, 'utf8'));
    } catch (error) {
      throw new InputError(`Cannot read ${file ?? 'standard input'}: ${(error as Error).message}`);
    }
  }

  /** Whether anything is left to take. */
  public hasNext(): boolean {
    return this.position < this.tokens.length;
  }

  /** Takes a number that is 0 or more, or throws an InputError that says what was expected. */
  public next(expected: string, isAllowed: (value: number) => boolean = () => true): number {
    if (!this.hasNext()) {
      throw new InputError(`Expected ${expected}, but the input has ended.`);
    }
    const { text, line } = this.tokens[this.position++];
    const value = Number(text);
    if (!Input.FORMAT.test(text) || !Number.isFinite(value) || !isAllowed(value)) {
      throw new InputError(`Line ${line}: expected ${expected}, not ${JSON.stringify(text)}.`);
    }
    return value;
  }
}
