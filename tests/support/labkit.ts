import { spawn } from 'node:child_process';
import path from 'node:path';
import { edit, filesIn, folderWith, read, ROOT, under } from './files';

export const CLI = path.join(ROOT, 'dist', 'cli', 'main.js');
export const STARTER = read('starter/LabOneA.ts');
export const SOLUTION = filesIn('tests/fixtures/solution');
export const ONE_CASE = { 'three.txt': '0.7\n0.5\n0.6\n', 'three.out': '0.450 2 1\n' };

export const NO_DESIGN = {
  points: { cases: 90, style: 10, design: [] },
  gates: { designLevel: 0, shareOfCases: 0 },
  design: {},
};

export const KIT_GENERATOR = {
  generator: path.join(ROOT, 'generator/Draw.ts'),
  fairness: path.join(ROOT, 'generator/Fair.ts'),
};

export const onPosix = process.platform === 'win32' ? test.skip : test;
export const onLinux = process.platform === 'linux' ? test : test.skip;

/** Starts a program. `done` gives its output and exit code. */
export function start(program, args, { input = '', env = {}, ...options }: any = {}) {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, npm_lifecycle_event: '', ...env },
    ...options,
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => undefined).end(input);
  const done = new Promise<typeof output & { code: number | null }>((resolve, reject) =>
    child.on('error', reject).on('close', (code) => resolve({ ...output, code })),
  );
  return { child, output, done };
}

export function node(args, options = {}) {
  return start(process.execPath, args, options).done;
}

export function labkit(args, options = {}) {
  return node([CLI, ...args], options);
}

/** A lab like the kit's, with these cases and these changes to lab.json. */
export function labWith(cases = ONE_CASE as object, { limits = {}, ...changes }: any = {}) {
  const lab = JSON.parse(read('lab.json'));
  return folderWith({
    'lab.json': JSON.stringify({
      ...lab,
      fileArgumentCases: [],
      generator: undefined,
      fairness: undefined,
      design: { ...lab.design, probes: path.join(ROOT, 'testdata') },
      limits: { ...lab.limits, ...limits },
      ...changes,
    }),
    '.eslintrc.json': read('.eslintrc.json'),
    'starter/LabOneA.ts': STARTER,
    ...under('testdata/', cases),
  });
}

/** A submission is given as its files, or as the text of its entry file. */
export function asFiles(submission) {
  return typeof submission === 'string' ? { 'LabOneA.ts': submission } : submission;
}

export function classOf(submissions) {
  const each = Object.entries(submissions).map(([name, work]) => under(`${name}/`, asFiles(work)));
  return folderWith(Object.assign({}, ...each));
}

export function resultsIn(out) {
  const saved = Object.values(filesIn(path.join(out, 'results'))).map((text) => JSON.parse(text));
  return Object.fromEntries(saved.map(({ student, result }) => [student, result]));
}

/** Marks many submissions in one run, which is much quicker than one run for each. */
export async function gradeAll(download, lab = labWith(), options = {}) {
  const out = folderWith();
  const { stdout, stderr, code } = await labkit(
    ['class', download, '--out', out, '--lab', lab],
    options,
  );
  if (code !== 0) {
    throw new Error(stdout + stderr);
  }
  return resultsIn(out);
}

export async function until(condition) {
  for (const deadline = Date.now() + 120_000; !condition();) {
    if (Date.now() > deadline) {
      throw new Error(`Never came true: ${condition}`);
    }
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** The fixture solution, with each `from` replaced by its `to` in whichever file holds it. */
export function solutionWith(...edits: string[]) {
  const files = { ...SOLUTION };
  for (let i = 0; i < edits.length; i += 2) {
    const name = Object.keys(files).find((file) => files[file].includes(edits[i])) ?? 'LabOneA.ts';
    files[name] = edit(files[name], edits[i], edits[i + 1]);
  }
  return files;
}
