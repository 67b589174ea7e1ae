import { Finding } from '../../submission/finding';
import { callSlips } from './callSlips';
import { circularImports } from './circularImports';
import { javaConstructors } from './java';
import { lostThis } from './lostThis';
import { mainCalls } from './mainCalls';
import { statementSlips } from './statementSlips';
import { FailingProgram, Suspect, Symptom } from './suspect';
import { unsetFields } from './unsetFields';
import { waitingForInput } from './waitingForInput';

/** For each symptom, the slip that accounts for it. Null where none surely does. */
export function causesOf(
  symptoms: readonly Symptom[],
  program: FailingProgram,
): (Finding | null)[] {
  // A slip that can leave a field unset comes before the unset field.
  const suspects: Suspect[] = [
    ...circularImports(program),
    ...javaConstructors(program.files).map((finding) => ({ finding, explains: () => true })),
    ...mainCalls(program),
    ...lostThis(program),
    ...waitingForInput(program),
    ...unsetFields(program),
    ...statementSlips(program),
    ...callSlips(program),
  ];
  return symptoms.map(
    (symptom) => suspects.find(({ explains }) => explains(symptom))?.finding ?? null,
  );
}
