import { existsSync } from 'node:fs';
import path from 'node:path';
import { CaseOptions, loadCases } from '../lab/cases';
import { KIT_ROOT, NPM, STARTER_FOLDER } from '../lab/kit';
import { Lab, loadLab } from '../lab/lab';
import { writeAtomically } from '../lab/output';
import { UsageError } from '../lab/UsageError';
import { answersOnly } from '../mark/gradeOnce';
import { Grader } from '../mark/Grader';
import { Result } from '../mark/result';
import { LONGEST_MESSAGE } from '../mark/shown';
import { quoted } from '../report/layout';
import { renderOneCase, renderText } from '../report/text';
import { problem } from '../submission/problem';
import { openSubmission, Submission } from '../submission/submission';
import { asJson } from '../text/asJson';
import { excerpt } from '../text/visible';
import { exitCodeFor, exitCodeForCases } from './exitCode';
import { sinceLastRun } from './lastRun';
import { wantsColour } from './terminal';

interface Options extends CaseOptions {
  readonly lab: string;
  readonly format: 'text' | 'json' | 'github' | 'gradescope' | 'classroom50';
  readonly watch?: boolean;
  readonly html?: string;
}

/** What stays the same from one marking to the next, under --watch. */
interface Job {
  readonly target: string;
  readonly options: Options;
  readonly lab: Lab;
  readonly grader: Grader;
}

export async function run(target: string, options: Options): Promise<number> {
  checkOptions(options);
  const { format } = options;
  const whole = loadLab(options.lab);
  const cases = loadCases(whole, options);
  const isOneCase = options.case !== undefined;
  const lab = isOneCase && format === 'text' ? answersOnly(whole, cases) : whole;
  // Gradescope's container sees all the cores of its machine, but has memory for one case.
  const grader = new Grader(lab, cases, format === 'gradescope' ? 1 : undefined);
  const job = { target, options, lab, grader };

  if (options.watch) {
    return (await import('./watch')).watch(target, () =>
      gradeAndReport(job).then(() => grader.prepare()),
    );
  }
  const [result] = await Promise.all([gradeAndReport(job), grader.prepare()]).finally(() =>
    grader.close(),
  );
  if (isOneCase) {
    return exitCodeForCases(result);
  }
  const hostWantsZero = format === 'gradescope' || format === 'classroom50';
  return exitCodeFor(result, result.score === result.maxScore || hostWantsZero);
}

function isForHost({ format }: Options): boolean {
  return format !== 'text' && format !== 'json';
}

function checkOptions(options: Options): void {
  if (isForHost(options) && (options.case !== undefined || options.watch)) {
    throw new UsageError(
      `--format ${options.format} records a mark, so it takes neither --case nor --watch.`,
    );
  }
  refuseOptionsThatNpmTook();
  if (options.case !== undefined && options.html !== undefined) {
    throw new UsageError('--html is for a whole report, so it does not take --case.');
  }
}

/** Without a `--` before them, npm keeps options for itself and passes on only their values. */
function refuseOptionsThatNpmTook(): void {
  const taken = ['case', 'cases', 'private-cases', 'watch', 'format', 'html'].find(
    (option) => process.env[`npm_config_${option.replace('-', '_')}`] !== undefined,
  );
  if (taken !== undefined && process.env.npm_lifecycle_event === 'grade') {
    throw new UsageError(`Put -- before the options, as in: ${NPM} run grade -- --${taken}`);
  }
}

async function gradeAndReport(job: Job): Promise<Result> {
  const { target, options, lab, grader } = job;
  const submission = await (isForHost(options) ? openForHost : openSubmission)(target, lab);
  const graded = await grader.grade(submission).catch((error: Error) => {
    if (!isForHost(options)) {
      throw error;
    }
    // A host shows only its result to the student, who cannot mend the lab.
    return grader.grade({ problem: problem('grader-fault', error.message) });
  });
  const folder = path.join(target, 'folder' in submission ? submission.folder : '');
  const carried = await notesOnCarriedWork(submission, folder, lab);
  const showsProgress = options.format === 'text' && options.case === undefined;
  const progress = showsProgress ? sinceLastRun(target, lab, graded) : [];
  const result = { ...graded, notes: [...graded.notes, ...carried, ...progress] };
  await report(result, folder, job);
  return result;
}

/** In a lab that follows another, how the work has changed since it was carried over. */
async function notesOnCarriedWork(
  submission: Submission,
  folder: string,
  lab: Lab,
): Promise<string[]> {
  if (!('sources' in submission) || !lab.follows) {
    return [];
  }
  const { noteOnChanges } = await import('../author/carried');
  const notes = noteOnChanges(folder, submission.sources, lab);
  return notes.map((note) => excerpt(note, LONGEST_MESSAGE));
}

async function report(
  result: Result,
  folder: string,
  { target, options, lab }: Job,
): Promise<void> {
  const command = commandFor(target, options);
  const output = await render(result, folder, lab, options, command);
  if (options.watch && process.stdout.isTTY) {
    console.clear();
  }
  process.stdout.write(output);
  if (options.html !== undefined) {
    const { renderWebPage } = await import('../report/webPage');
    writeAtomically(options.html, renderWebPage(result, { title: lab.title, command }));
    console.error(`\nTo see your design drawn, open ${options.html} in a browser.`);
  }
}

/** On a host nobody is there to correct a path, so whatever the student sent gets a result. */
async function openForHost(target: string, lab: Lab): Promise<Submission> {
  return existsSync(target)
    ? openSubmission(target, lab)
    : { problem: problem('no-entry', `There is no folder ${target} with ${lab.entry} in it.`) };
}

async function render(
  result: Result,
  folder: string,
  lab: Lab,
  options: Options,
  command: string,
): Promise<string> {
  const { title } = lab;
  const fullText = (): string => renderText(result, { title, listsAll: true });
  switch (options.format) {
    case 'json':
      return asJson(result);
    case 'github':
      return (await import('../report/github')).publishToGitHub(
        result,
        fullText(),
        path.relative('.', folder).replaceAll(path.sep, '/'),
      );
    case 'gradescope':
      return asJson((await import('../report/gradescope')).gradescopeResults(result, fullText()));
    case 'classroom50':
      return (await import('../report/classroom50')).publishToClassroom50(result, fullText());
    default:
      return options.case === undefined
        ? renderText(result, { title, command, colour: wantsColour() })
        : renderOneCase(result, title);
  }
}

/** The command that marks this work again, for the report to quote. */
function commandFor(target: string, options: Options): string {
  return [
    ['grade', 'report'].includes(process.env.npm_lifecycle_event!)
      ? `${NPM} run grade --`
      : `node ${quoted(path.relative('.', require.main!.filename))} grade`,
    ...(target === STARTER_FOLDER ? [] : [quoted(target)]),
    ...(options.lab === KIT_ROOT ? [] : ['--lab', quoted(options.lab)]),
    ...(options.cases === undefined ? [] : ['--cases', quoted(options.cases)]),
  ].join(' ');
}
