import vm from 'node:vm';
import { Fingerprints, fingerprintsOf } from './fingerprints';
import { withoutIdleSteps } from './reading/idle';
import { parseAll, resetParser } from './reading/parse';
import { ProgramReader } from './reading/ProgramReader';
import { withoutTemporaries } from './reading/temporaries';

/** A few lines can keep the compiler busy for years. Honest work takes milliseconds. */
const TIME_LIMIT_MS = 5000;

/** Only a script can be stopped when its time is up, so this one calls the work. */
const RUN_WORK = new vm.Script('work()');
const CONTEXT = vm.createContext();

/** Undefined for a program that cannot be read in time. */
export function readProgram(
  files: ReadonlyMap<string, string>,
  { keepIdleSteps = false } = {},
): Fingerprints | undefined {
  CONTEXT.work = (): Fingerprints => {
    const outline = ProgramReader.outline(parseAll(files));
    return fingerprintsOf(
      withoutTemporaries(keepIdleSteps ? outline.steps : withoutIdleSteps(outline)),
    );
  };
  try {
    return RUN_WORK.runInContext(CONTEXT, { timeout: TIME_LIMIT_MS });
  } catch {
    resetParser();
    return undefined;
  }
}
