import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { Limits } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { KEEP_HASH_SEED, OPTIMISE_LATER } from '../process/tuning';
import { CAN_MEASURE_OTHERS } from '../process/usage';

/** The operating system's layer around a guest process. */
export interface Isolation {
  readonly name: 'bubblewrap' | 'unshare' | 'sandbox-exec' | 'none';

  /** The command that goes in front of Node's. */
  readonly wrapper: readonly string[];
}

export const NO_ISOLATION: Isolation = { name: 'none', wrapper: [] };

const NODE = realpathSync(process.execPath);
const GUEST_CODE = realpathSync(path.join(__dirname, 'guest'));

/** What Node needs in order to start, wherever it was installed. */
const RUNTIME_PATHS = [
  '/lib',
  '/lib64',
  '/usr/lib',
  '/usr/lib64',
  '/usr/share/nodejs',
  path.resolve(NODE, '..', '..', 'lib'),
  NODE,
  GUEST_CODE,
];

const MACOS_PROFILE =
  '(version 1) (allow default) (deny network*) (deny file-write*) ' +
  '(deny process-fork) (deny signal (target others))';

const BUBBLEWRAP_ARGUMENTS = [
  ['--unshare-all', '--as-pid-1', '--die-with-parent', '--cap-drop', 'ALL'],
  ...[...new Set(RUNTIME_PATHS)].filter(existsSync).map((at) => ['--ro-bind', at, at]),
  ['--proc', '/proc', '--remount-ro', '/', '--chdir', '/'],
].flat();

const UNSHARE_ARGUMENTS = ['--user', '--net', '--ipc', '--pid', '--fork', '--kill-child'];

/** The layers that are installed here, strongest first. Each may still turn out not to work. */
export function installedIsolations(): Isolation[] {
  const layer = (name: Isolation['name'], program: string, args: string[]): Isolation[] => {
    const file = findOnPath(program);
    return file === undefined ? [] : [{ name, wrapper: [file, ...args] }];
  };
  if (process.platform === 'darwin') {
    return layer('sandbox-exec', 'sandbox-exec', ['-p', MACOS_PROFILE]);
  }
  // A guest that cannot be found inside its wrapper cannot be held to its limits.
  if (!existsSync(childrenFile(process.pid))) {
    return [];
  }
  return [
    ...layer('bubblewrap', 'bwrap', BUBBLEWRAP_ARGUMENTS),
    ...layer('unshare', 'unshare', UNSHARE_ARGUMENTS),
  ];
}

export function guestCommand(isolation: Isolation, limits: Limits): string[] {
  // Node's permission model denies a UNC path, however the permission is spelt.
  if (GUEST_CODE.startsWith('\\\\')) {
    throw new UsageError(
      'The grader is on a network path, from which Node cannot run a confined program. Copy the ' +
        'folder to a local drive, or map the share to a drive letter and open it from there.',
    );
  }
  const permission = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  // The kernel's limit ends an endless loop even if the grader itself has been killed.
  const backstop = `ulimit -c 0; ulimit -t ${Math.ceil(limits.caseSeconds * 2 + 3)}; exec "$@"`;
  return [
    ...(process.platform === 'win32' ? [] : ['/bin/sh', '-c', backstop, 'sh']),
    ...isolation.wrapper,
    NODE,
    permission,
    `--allow-fs-read=${GUEST_CODE}`,
    ...(CAN_MEASURE_OTHERS ? [] : ['--allow-worker']),
    '--disallow-code-generation-from-strings',
    `--max-old-space-size=${limits.memoryMegabytes}`,
    '--no-warnings',
    // Fewer threads to start, for a program that is over in milliseconds.
    '--v8-pool-size=1',
    ...OPTIMISE_LATER,
    ...KEEP_HASH_SEED,
    path.join(GUEST_CODE, 'main.js'),
  ];
}

/** On Linux a wrapper starts Node as its child; elsewhere it becomes Node. */
export function guestPid(isolation: Isolation, pid: number): number {
  const forks = isolation.name === 'bubblewrap' || isolation.name === 'unshare';
  return forks ? Number.parseInt(readFileSync(childrenFile(pid), 'utf8')) : pid;
}

function childrenFile(pid: number): string {
  return `/proc/${pid}/task/${pid}/children`;
}

function findOnPath(program: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, program))
    .find(existsSync);
}
