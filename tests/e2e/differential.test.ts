import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import path from 'node:path';
import { programWith, SHELL_HABITS } from '../fixtures/shellHabits';
import { observer } from '../support/designs';
import { folderWith, read } from '../support/files';
import { onLinux } from '../support/labkit';

const INPUT = '0.5 é\n0.75\n';
const { run } = observer();

/**
 * As in a shell: `node starter/LabOneA.js < input > output`. Only on Linux is /dev/stdin opened
 * anew.
 */
function inShell(code, asFile) {
  const cwd = folderWith({ 'starter/LabOneA.js': code, 'testdata/input.txt': INPUT, 'empty': '' });
  const stdio = [
    openSync(path.join(cwd, asFile ? 'empty' : 'testdata/input.txt'), 'r'),
    openSync(path.join(cwd, 'output'), 'a'),
  ];
  const args = ['starter/LabOneA.js', ...(asFile ? ['testdata/input.txt'] : [])];
  const { status } = spawnSync(process.execPath, args, { cwd, stdio: [...stdio], env: {} });
  stdio.forEach(closeSync);
  return { stdout: read(cwd, 'output'), exitCode: status };
}

onLinux.each(Object.entries(SHELL_HABITS))('%s is as in real Node', async (_name, habit) => {
  const code = programWith(habit);
  for (const asFile of /file|from|open|stream/.test(habit) ? [false, true] : [false]) {
    const confined = run({ 'LabOneA.ts': code }, { input: INPUT, asFile });
    const real = inShell(code, asFile);
    expect(real.stdout + real.exitCode).not.toBe('1');
    expect(await confined).toMatchObject(real);
  }
});
