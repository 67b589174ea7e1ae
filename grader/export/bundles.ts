import { readdirSync } from 'node:fs';
import path from 'node:path';
import { Case, caseFiles } from '../lab/cases';
import { textDigest } from '../lab/digest';
import { readBytes, readText } from '../lab/files';
import {
  CASES_FOLDER,
  GRADER_ROOT,
  KIT_ROOT,
  LAB_FILE,
  PINNED_VERSIONS,
  STAFF_COPY,
  STARTER_FOLDER,
  STYLE_FILE,
} from '../lab/kit';
import { Lab } from '../lab/lab';
import { Tree } from '../lab/output';
import { loadProbes } from '../lab/probes';
import { Seal, SEAL_FILE } from '../lab/staffCopy';
import { asJson } from '../text/asJson';
import { EXPORTED_GRADER, manifests } from './manifest';

export type Target = 'student' | 'classroom50' | 'gradescope';

type Entry = [string, Buffer | string];

interface Contents {
  readonly cases: readonly Case[];
  readonly handout: string;
  readonly starterFiles: readonly string[];
}

/** The same name is in templates/gradescope/run_autograder. */
export const PRIVATE_CASES_FOLDER = 'private-cases';

const PROBES_FOLDER = 'probes';
const WORKFLOW = '.github/workflows/grade.yml';

/** Everything is put in by name. Nothing gets in by lying in a folder that is copied whole. */
export function buildBundle(
  target: Target,
  lab: Lab,
  { cases, handout, starterFiles }: Contents,
): Tree {
  const fromKit = (file: string): Entry => [file, readBytes(path.join(KIT_ROOT, file))];
  const fromLab = (file: string): Entry => [file, readBytes(path.join(lab.folder, file))];
  const template = (file: string): Entry => [
    file,
    readText(path.join(KIT_ROOT, 'templates', target, file)).replaceAll('\r\n', '\n'),
  ];

  const own: Record<Target, () => Entry[]> = {
    student: () => [
      ['README.md', handout],
      // npm leaves a file of this name out of a package.
      ['.gitignore', template('gitignore.txt')[1]],
      // Under its own name, ESLint would take the template for a part of the kit's configuration.
      ['eslint.config.mjs', template('eslint.config.mjs.txt')[1]],
      ...[
        WORKFLOW,
        '.vscode/settings.json',
        '.vscode/extensions.json',
        '.editorconfig',
        '.gitattributes',
      ].map(fromKit),
    ],
    classroom50: () => [template('autograder.py')],
    gradescope: () => ['setup.sh', 'run_autograder'].map(template),
  };

  const labFiles: Entry[] = [
    fromKit('tsconfig.json'),
    [STYLE_FILE, asJson(lab.style)],
    ...starterFiles.map((file) => fromLab(`${STARTER_FOLDER}/${file}`)),
    ...Object.entries(lab.provided),
    ...settingsAndProbes(lab),
    ...cases.flatMap((each) =>
      caseFiles(each, each.isPrivate ? PRIVATE_CASES_FOLDER : CASES_FOLDER),
    ),
  ];
  const grader = compiledGrader();
  const all = [...own[target](), ...manifests(lab), fromKit('LICENSE'), ...labFiles, ...grader];
  return new Map([...all, ...(target === 'student' ? staffCopy(labFiles, grader, all) : [])]);
}

function staffCopy(
  labFiles: readonly Entry[],
  grader: readonly Entry[],
  all: readonly Entry[],
): Entry[] {
  const copy = labFiles.map(([file, contents]): Entry => [`${STAFF_COPY}/${file}`, contents]);
  const seal: Seal = {
    files: Object.fromEntries(
      [...copy, ...grader].map(([file, contents]) => [file, textDigest(contents)]),
    ),
    handedOut: [...all, ...copy].map(([file]) => file),
    versions: PINNED_VERSIONS,
  };
  return [...copy, [SEAL_FILE, asJson(seal)]];
}

/** In the present format, and with no path that leads out of the export. */
function settingsAndProbes(lab: Lab): Entry[] {
  const { folder, style: _style, notes: _notes, provided: _provided, ...settings } = lab;
  const follows = lab.follows && { ...lab.follows, lab: undefined };
  const staffOnly = { $schema: undefined, generator: undefined, fairness: undefined };
  const areCases = path.resolve(folder, lab.design.probes) === path.join(folder, CASES_FOLDER);
  const design = { ...lab.design, probes: areCases ? CASES_FOLDER : PROBES_FOLDER };
  return [
    [LAB_FILE, asJson({ ...settings, ...staffOnly, follows, design })],
    ...(areCases ? [] : loadProbes(lab)).flatMap((each) => caseFiles(each, PROBES_FOLDER)),
  ];
}

/** The engine is left out, since it is a part of the first lab's solution. */
function compiledGrader(): Entry[] {
  return readdirSync(GRADER_ROOT, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => /\.(js|css)$/.test(file) && !file.startsWith('engine/'))
    .sort()
    .map((file) => [`${EXPORTED_GRADER}/${file}`, readBytes(path.join(GRADER_ROOT, file))]);
}
