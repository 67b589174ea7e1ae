import { Fingerprints, fingerprintsOf } from './fingerprints';
import { Reading } from './pair';
import { withoutIdleSteps } from './reading/idle';
import { parseAll } from './reading/parse';
import { ProgramReader } from './reading/ProgramReader';
import { withoutTemporaries } from './reading/temporaries';

/** A few lines can keep the compiler busy for years, so call this where it can be stopped. */
export function readProgram({ files, keepIdleSteps }: Reading): Fingerprints {
  const outline = ProgramReader.outline(parseAll(files));
  return fingerprintsOf(
    withoutTemporaries(keepIdleSteps ? outline.steps : withoutIdleSteps(outline)),
  );
}
