import { Fingerprints } from './fingerprints';
import { readProgram } from './readProgram';

/** With less of its own than this, a program is still the starter, and many are changed alike. */
const LEAST_OWN_SHARE = 0.2;

/** The starter and the provided files, which everyone has and nobody copied. */
export class HandedOut {
  private readonly texts: ReadonlySet<string>;
  private readonly prints: ReadonlySet<number>;

  /** The texts may or may not form one program, and students may put any idle part to use. */
  public constructor(texts: readonly string[]) {
    const files = texts.map((text, i): [string, string] => [`${i}.ts`, text]);
    const programs = [
      new Map(files),
      ...(files.length > 1 ? files : []).map((file) => new Map([file])),
    ];
    this.texts = new Set(texts.map(plain));
    this.prints = new Set(
      programs.flatMap((program) => [
        ...(readProgram(program)?.keys() ?? []),
        ...(readProgram(program, { keepIdleSteps: true })?.keys() ?? []),
      ]),
    );
  }

  /** The fingerprints of what a student added, if their program can be read. */
  public ownWorkIn(files: ReadonlyMap<string, string>): Fingerprints | undefined {
    const all = readProgram(new Map([...files].filter(([, text]) => !this.texts.has(plain(text)))));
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
