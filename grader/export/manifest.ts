import path from 'node:path';
import { readText } from '../lab/files';
import { GRADER_ROOT, KIT_ROOT, STARTER_FOLDER } from '../lab/kit';
import { Lab } from '../lab/lab';
import { ENGINE_ENTRY } from '../lab/provided';
import { asJson } from '../text/asJson';

/** Where the compiled grader lies in everything that is exported. */
export const EXPORTED_GRADER = 'grader';

/** From Node 22 on, ts-node's own use of `fs.Stats` would print a warning after every run. */
const TS_NODE = 'node --disable-warning=DEP0180 node_modules/ts-node/dist/bin.js';

/** The package.json and lockfile of an export: the kit's, less its development tools. */
export function manifests(lab: Lab): [string, string][] {
  const [kit, lock] = [
    path.join(KIT_ROOT, 'package.json'),
    path.join(GRADER_ROOT, 'lockfile.json'),
  ].map((file) => JSON.parse(readText(file)));
  const labkit = `node ${EXPORTED_GRADER}/cli/main.js`;
  // By this name a package can import itself, which is how `labkit/engine` is found.
  const name = 'labkit';
  const entryPoints = lab.providesEngine ? { './engine': `./${ENGINE_ENTRY}` } : undefined;
  const root = { name, version: kit.version, engines: kit.engines, dependencies: kit.dependencies };

  const scripts = {
    start: `${TS_NODE} ${STARTER_FOLDER}/${lab.entry}`,
    ...Object.fromEntries(
      [
        'test',
        'grade',
        'explain',
        'fix',
        'submit',
        'update',
        ...(lab.follows ? ['carry'] : []),
      ].map((each) => [each, `${labkit} ${each}`]),
    ),
    report: `${labkit} grade --html report.html`,
    lint: `eslint ${STARTER_FOLDER}`,
  };
  const packages = Object.entries<{ dev?: boolean; resolved?: string }>(lock.packages)
    .filter(([, entry]) => !entry.dev)
    // An address here would tie students to whatever mirror the instructor installed from.
    .map(([place, { resolved: _address, ...entry }]) => [place, place === '' ? root : entry]);

  return [
    ['package.json', asJson({ ...root, private: true, exports: entryPoints, scripts })],
    [
      'package-lock.json',
      asJson({ name, lockfileVersion: 3, requires: true, packages: Object.fromEntries(packages) }),
    ],
  ];
}
