import { readdirSync } from 'node:fs';
import path from 'node:path';
import { Case } from '../lab/cases';
import { readBytes, readText } from '../lab/files';
import {
  CASES_FOLDER,
  GRADER_ROOT,
  KIT_ROOT,
  LAB_FILE,
  STARTER_FOLDER,
  STYLE_FILE,
} from '../lab/kit';
import { Lab } from '../lab/lab';
import { Tree } from '../lab/output';
import { isSource } from '../submission/listing';
import { EXPORTED_GRADER, manifests } from './manifest';

export type Target = 'student' | 'classroom50' | 'gradescope';

type Entry = [string, Buffer | string];

/** The same name is in templates/gradescope/run_autograder. */
export const PRIVATE_CASES_FOLDER = 'private-cases';

const WORKFLOW = '.github/workflows/grade.yml';

/** Everything is put in by name. Nothing gets in by lying in a folder that is copied whole. */
export function buildBundle(
  target: Target,
  lab: Lab,
  cases: readonly Case[],
  starterFiles: readonly string[],
): Tree {
  const fromKit = (file: string): Entry => [file, readBytes(path.join(KIT_ROOT, file))];
  const fromLab = (file: string): Entry => [file, readBytes(path.join(lab.folder, file))];
  const template = (file: string): Entry => [
    file,
    readText(path.join(KIT_ROOT, 'templates', target, file)).replaceAll('\r\n', '\n'),
  ];

  const own: Record<Target, () => Entry[]> = {
    student: () => [
      ['README.md', readBytes(path.join(lab.folder, lab.handout))],
      // Under its own name, ESLint would take the template for a part of the kit's configuration.
      ['eslint.config.mjs', template('eslint.config.mjs.txt')[1]],
      ...[
        WORKFLOW,
        '.vscode/settings.json',
        '.vscode/extensions.json',
        '.editorconfig',
        '.gitattributes',
        '.gitignore',
      ].map(fromKit),
    ],
    classroom50: () => [template('autograder.py')],
    gradescope: () => ['setup.sh', 'run_autograder'].map(template),
  };

  return new Map([
    ...own[target](),
    ...manifests(lab),
    ...['tsconfig.json', 'LICENSE'].map(fromKit),
    ...[LAB_FILE, STYLE_FILE, ...starterFiles.map((file) => `${STARTER_FOLDER}/${file}`)].map(
      fromLab,
    ),
    ...cases.flatMap(({ name, input, output, isPrivate }): Entry[] => {
      const stem = `${isPrivate ? PRIVATE_CASES_FOLDER : CASES_FOLDER}/${name}`;
      return [
        [`${stem}.txt`, input],
        [`${stem}.out`, output],
      ];
    }),
    ...compiledGrader(),
  ]);
}

/** The compiled form of each of the grader's sources, and so nothing that a stray build left. */
function compiledGrader(): Entry[] {
  return readdirSync(path.join(KIT_ROOT, 'grader'), { recursive: true, encoding: 'utf8' })
    .filter(isSource)
    .map((source) => source.replaceAll(path.sep, '/').replace(/\.ts$/, '.js'))
    .sort()
    .map((file) => [`${EXPORTED_GRADER}/${file}`, readBytes(path.join(GRADER_ROOT, file))]);
}
