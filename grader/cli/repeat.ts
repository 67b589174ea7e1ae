import { onlyCase } from '../lab/cases';
import { UsageError } from '../lab/UsageError';
import { gradeOnce } from '../mark/gradeOnce';
import { loadRecord } from '../marks/record';
import { markedWith } from '../marks/settings';
import { quoted } from '../report/layout';
import { renderOneCase, renderText } from '../report/text';
import { excerpt } from '../text/visible';
import { exitCodeFor, exitCodeForCases } from './exitCode';
import { wantsColour } from './terminal';

interface Options {
  readonly lab?: string;
  readonly case?: string;
}

/** Runs the very version that was marked, whichever upload or commit it came from. */
export async function run(folder: string, name: string, options: Options): Promise<number> {
  const student = loadRecord(folder).students.find((each) => each.student === name);
  if (student === undefined) {
    throw new UsageError(`${name} is not in this class. Give the name as grades.csv has it.`);
  }
  const { lab, cases } = markedWith(folder, options.lab);
  const { files, result: marked } = student;
  const isWhole = marked.files.every((file) => files.find((each) => each.name === file)?.text);
  if (marked.status === 'missing' || !isWhole) {
    throw new UsageError(
      marked.problem?.message ?? 'This work is too long to be kept here. Use labkit grade on it.',
    );
  }

  const sources = new Map(files.map((file) => [file.name, { text: file.text ?? '' }]));
  const chosen = options.case === undefined ? cases : onlyCase(cases, options.case);
  const result = await gradeOnce(
    { sources, folder: '.', notes: [], isPartial: false },
    lab,
    chosen.map((each) => ({ ...each, isPrivate: false })),
  );
  const title = `${excerpt(name)}, ${lab.title}, for staff only`;
  if (options.case !== undefined) {
    process.stdout.write(renderOneCase(result, title));
    return exitCodeForCases(result);
  }
  const command = `npx labkit repeat ${quoted(folder)} ${quoted(name)}`;
  process.stdout.write(renderText(result, { title, command, colour: wantsColour() }));
  return exitCodeFor(result, result.score === result.maxScore);
}
