#!/usr/bin/env node
/** The command line. Each command's code is loaded only when it runs, which keeps help instant. */
import { constants } from 'node:os';
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { LAYOUT_NAMES } from '../download/upload';
import { KIT_ROOT, STARTER_FOLDER } from '../lab/kit';
import { explainToUser } from '../lab/UsageError';
import { FAULT } from './exitCode';

const program = new Command('labkit')
  .description('Marks a refactoring lab: cases, style and design.')
  .showHelpAfterError('(add --help to see what is possible)')
  .exitOverride();

/** Adds a command whose module exports `run`, which takes its arguments and gives the exit code. */
function command(
  name: string,
  description: string,
  lab = labOption().default(KIT_ROOT, 'this kit'),
): Command {
  return program
    .command(name)
    .description(description)
    .addOption(lab)
    .action(async (...args) => {
      process.exitCode = await require(`./${name}`).run(...args);
    });
}

function labOption(): Option {
  return new Option('--lab <dir>', 'the folder with lab.json');
}

function submissionFolder(): Argument {
  return new Argument('[dir]', 'the submission').default(STARTER_FOLDER);
}

function privateCases(): Option {
  return new Option('--private-cases <dir>', 'more cases, of which students see only pass or fail');
}

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) {
    throw new InvalidArgumentError('It must be a whole number of at most nine digits.');
  }
  return Number(text);
}

command('grade', 'mark one submission, a folder or a zip')
  .addArgument(submissionFolder())
  .option('--case <name>', 'run only this case')
  .option('--cases <dir>', 'use these cases in place of testdata')
  .addOption(privateCases())
  .option('--watch', 'mark again whenever a file is saved')
  .addOption(
    new Option('--format <format>', 'the form of the result')
      .choices(['text', 'json', 'github', 'gradescope', 'classroom50'])
      .default('text'),
  );

command('test', 'check only that a submission gives the right answers').addArgument(
  submissionFolder(),
);

command('fix', "mend the layout of a submission's files").addArgument(submissionFolder());

command('submit', 'check a submission and pack its .ts files into a zip')
  .addArgument(submissionFolder())
  .option('--out <file>', 'the zip to write', 'submission.zip');

command(
  'class',
  'mark a whole class; --out remembers the lab, cases, deadline and layout',
  labOption(),
)
  .argument('<path>', 'the download: a folder or a zip')
  .requiredOption('--out <dir>', 'where the results go')
  .option('--cases <dir>', 'use these cases in place of testdata')
  .option('--no-cases', 'go back to testdata')
  .addOption(privateCases())
  .option('--no-private-cases', 'use none; by default a new folder draws its own')
  .option('--due <time>', 'the deadline, as in 2027-02-09T23:59+08:00')
  .option('--no-due', 'forget the deadline')
  .addOption(
    new Option('--layout <system>', "whose names the download's are").choices(LAYOUT_NAMES),
  )
  .option('--gradebook <file>', 'fill in a copy of this CSV export')
  .option('--column <name>', "the gradebook's column to fill");

command('cases', 'write fresh cases for staff to keep private')
  .requiredOption('--seed <n>', 'the same seed gives the same cases; keep it secret', wholeNumber)
  .requiredOption('--count <n>', 'how many cases', wholeNumber)
  .requiredOption('--out <dir>', 'a new or empty folder');

command('export', 'build what is handed to students or to a host')
  .addArgument(new Argument('<target>').choices(['student', 'classroom50', 'gradescope']))
  .requiredOption('--out <path>', 'a new or empty folder; for gradescope, a zip')
  .addOption(privateCases());

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exit(error.exitCode === 0 ? 0 : FAULT);
  }
  const { visible } = require('../run/text');
  const mistake = explainToUser(error as Error);
  const fault =
    'labkit itself failed. This is not a fault in the ' + `submission.\n${(error as Error).stack}`;
  console.error(visible(mistake === undefined ? fault : `labkit: ${mistake}`));
  process.exit(FAULT);
}

// Exiting, where the default is to die, lets the handlers that stop child processes run.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
// A reader such as `head` may stop early. The exit code still tells the mark.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));
process.on('uncaughtException', fail);
program.parseAsync().catch(fail);
