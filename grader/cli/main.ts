#!/usr/bin/env node
/** The command line. Each command's code is loaded only when it runs, which keeps help instant. */
import { constants } from 'node:os';
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { LAYOUT_NAMES } from '../download/upload';
import { KIT_ROOT, KIT_VERSION, STARTER_FOLDER } from '../lab/kit';
import { explainToUser } from '../lab/UsageError';
import { labAround } from '../lab/whichLab';
import { EXPECT_SHORT_LIVES, OPTIMISE_LATER } from '../process/tuning';
import { FAULT } from './exitCode';

const program = new Command('labkit')
  .description('Marks a refactoring lab: cases, style and design.')
  .version(KIT_VERSION)
  .showHelpAfterError('(add --help to see what is possible)')
  .exitOverride();

/** Adds a command whose module exports `run`, which takes its arguments and gives the exit code. */
function command(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .action(async (...args) => {
      const { run } = require(`./${name}`);
      [...OPTIMISE_LATER, ...EXPECT_SHORT_LIVES].forEach((flag) =>
        require('node:v8').setFlagsFromString(flag),
      );
      process.exitCode = await run(...args);
    });
}

/** Without --lab, the lab is the one around, or else the kit's. A host's is always the kit's. */
function labCommand(name: string, description: string, { readsWork = false } = {}): Command {
  return command(name, description)
    .addOption(labOption())
    .hook('preAction', (self) => {
      const { lab, format = 'text' } = self.opts();
      const looksAround = lab === undefined && ['text', 'json'].includes(format);
      const chosen = looksAround ? labAround(readsWork ? self.processedArgs[0] : undefined) : lab;
      self.setOptionValue('lab', chosen ?? KIT_ROOT);
    });
}

function workCommand(name: string, description: string): Command {
  return labCommand(name, description, { readsWork: true }).addArgument(submissionFolder());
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

workCommand('grade', 'mark one submission, a folder or a zip')
  .option('--case <name>', 'run only this case')
  .option('--cases <dir>', 'use these cases in place of testdata')
  .addOption(privateCases())
  .option('--html <file>', 'also write the report as a page, with the design drawn')
  .option('--watch', 'mark again whenever a file is saved')
  .addOption(
    new Option('--format <format>', 'the form of the result')
      .choices(['text', 'json', 'github', 'gradescope', 'classroom50'])
      .default('text'),
  );

workCommand('test', 'check only that a submission gives the right answers');

workCommand('fix', "mend the layout of a submission's files");

labCommand('explain', 'say what a rule asks and why, with an example').argument(
  '[rule...]',
  "its name or number; without it, list the lab's rules",
);

labCommand('carry', 'copy your work from the lab before into this one').argument(
  '<path>',
  'its folder or zip',
);

command('update', "bring a student's copy up to a newer template, and leave their work alone")
  .argument('<path>', 'the newer template')
  .option('--into <dir>', "the student's copy", '.');

workCommand('submit', 'check a submission and pack its .ts files into a zip').option(
  '--out <file>',
  'the zip to write',
  'submission.zip',
);

command('class', 'mark a whole class; --out remembers the lab, cases, deadline and layout')
  .addOption(labOption())
  .argument('<path>', 'the download: a folder or a zip')
  .requiredOption('--out <dir>', 'where the results go')
  .option('--cases <dir>', 'use these cases in place of testdata')
  .option('--no-cases', 'go back to testdata')
  .addOption(privateCases())
  .option('--no-private-cases', 'use none; by default a new folder draws its own')
  .option('--due <time>', 'the deadline, as in 2027-02-09T23:59:59+08:00')
  .option('--no-due', 'forget the deadline')
  .addOption(
    new Option('--layout <system>', "whose names the download's are").choices(LAYOUT_NAMES),
  )
  .option('--gradebook <file>', 'fill in a copy of this CSV export')
  .option('--column <name>', "the gradebook's column to fill");

command('review', 'open the desk at which TAs review, adjust and comment on a marked class')
  .argument('<dir>', "the class run's --out")
  .option('--as <name>', 'your name among the TAs; by default, your login')
  .option('--no-open', 'only print the address');

command('repeat', "mark one student's work again from a marks folder, and change nothing")
  .addOption(labOption())
  .argument('<dir>', "the class run's --out")
  .argument('<student>', 'as in grades.csv')
  .option('--case <name>', 'run only this case, and explain it even if it is private');

command('init', 'write a small, complete lab to make your own').argument(
  '<dir>',
  'a new or empty folder',
);

labCommand('check', 'prove a lab: its reference, starter, cases and handout').option(
  '--write',
  "bring the handout's marks, limits and rules up to date",
);

labCommand('answers', "write the reference's output for each input that has none").argument(
  '[dir]',
  'the cases; testdata by default',
);

labCommand('cases', 'write fresh cases for staff to keep private')
  .requiredOption('--seed <n>', 'the same seed gives the same cases; keep it secret', wholeNumber)
  .requiredOption('--count <n>', 'how many cases', wholeNumber)
  .requiredOption('--out <dir>', 'a new or empty folder');

labCommand('export', 'build what is handed to students or to a host')
  .addArgument(new Argument('<target>').choices(['student', 'classroom50', 'gradescope']))
  .requiredOption('--out <path>', 'a new or empty folder; for gradescope, a zip')
  .addOption(privateCases());

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exit(error.exitCode === 0 ? 0 : FAULT);
  }
  const { visible } = require('../text/visible');
  const mistake = explainToUser(error as Error);
  const { stack } = error as Error;
  const fault = `labkit itself failed. This is not a fault in the submission.\n${stack}`;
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
