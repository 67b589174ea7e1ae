import { Fingerprints } from './fingerprints';
import { Reading } from './pair';

/** Gives undefined for a program that cannot be read. */
export type Reader = (reading: Reading) => Promise<Fingerprints | undefined>;

/** With less of its own than this, a program is still the starter, and many are changed alike. */
const LEAST_OWN_SHARE = 0.2;

/** The starter and the provided files, which everyone has and nobody copied. */
export class HandedOut {
  private constructor(
    private readonly texts: ReadonlySet<string>,
    private readonly prints: ReadonlySet<number>,
    private readonly read: Reader,
  ) {}

  /** The texts may or may not form one program, and students may put any idle part to use. */
  public static async of(texts: readonly string[], read: Reader): Promise<HandedOut> {
    const all = texts.map((text, i): [string, string] => [`${i}.ts`, text]);
    const programs = [new Map(all), ...(all.length > 1 ? all : []).map((file) => new Map([file]))];
    const found = await Promise.all(
      programs.flatMap((files) => [read({ files }), read({ files, keepIdleSteps: true })]),
    );
    const prints = found.flatMap((each) => [...(each?.keys() ?? [])]);
    return new HandedOut(new Set(texts.map(plain)), new Set(prints), read);
  }

  /** The fingerprints of what a student added, if their program can be read. */
  public async ownWorkIn(files: ReadonlyMap<string, string>): Promise<Fingerprints | undefined> {
    const ownFiles = [...files].filter(([, text]) => !this.texts.has(plain(text)));
    const all = await this.read({ files: new Map(ownFiles) });
    if (all === undefined) {
      return undefined;
    }
    const own = [...all].filter(([print]) => !this.prints.has(print));
    return new Map(own.length < LEAST_OWN_SHARE * all.size ? [] : own);
  }
}

function plain(text: string): string {
  return text.replaceAll('\r', '').trim();
}
