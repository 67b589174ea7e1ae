import { Result } from '../mark/result';
import { caseToMend } from './caseSections';
import { place } from './findingSections';
import { Section, wrap } from './layout';

export interface Commands {
  readonly fix: string;
  readonly explain: string;
}

/** The one thing to do now: compile, then pass the cases, then the design, then the style. */
export function nextStepSection(result: Result, commands: Commands): Section {
  return {
    heading: 'Next step',
    lines: result.score === result.maxScore ? [] : nextStep(result, commands),
  };
}

function nextStep({ problem, cases, design, style }: Result, commands: Commands): string[] {
  if (problem?.findings.length) {
    const [first, ...others] = problem.findings;
    const again =
      others.length > 0 ? ['  Then mark again. The other errors may go with this one.'] : [];
    return [...place(first, '  '), ...again];
  }
  const failed = caseToMend(cases);
  if (failed !== undefined) {
    const { cause, frames } = failed.failure!;
    const what =
      failed.status === 'crash' ? `the crash${frames[0] ? ` at ${frames[0]}` : ''}` : 'the failure';
    return cause
      ? place(cause, '  ')
      : wrap('  ', `Mend ${what} in the case ${failed.name}, which is explained below.`);
  }
  const obstacle = design?.findings.find(({ blocks }) => blocks !== null);
  if (obstacle !== undefined) {
    return [
      ...wrap('  ', obstacle.nextStep),
      `  For an example: ${commands.explain} ${obstacle.rule}`,
    ];
  }
  if (style.findings.some(({ fixable }) => fixable)) {
    return [`  Run ${commands.fix}, which mends layout.`];
  }
  return style.findings
    .slice(0, 1)
    .flatMap((first) => [
      ...place(first, '  '),
      `  For an example: ${commands.explain} ${first.rule}`,
    ]);
}
