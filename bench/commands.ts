import { cpSync } from 'node:fs';
import path from 'node:path';
import { buildSnapshot, CLI, header, medianSeconds, newFolder, node, ROOT, row } from './measure';
import { SAMPLE } from './submissions';

/** Every other command, against a bare start of Node. */
export async function benchCommands(): Promise<void> {
  buildSnapshot();
  const fresh = (name: string): string => path.join(newFolder(), name);
  const copyOf = (folder: string): string => {
    const copy = newFolder();
    cpSync(folder, copy, { recursive: true });
    return copy;
  };
  const moreArguments: Record<string, () => string[]> = {
    '--help': () => [],
    'explain outside-write': () => [],
    'test': () => [SAMPLE],
    'grade --case TESTDATA3': () => [SAMPLE],
    'grade --html': () => [fresh('report.html'), SAMPLE],
    'fix': () => [copyOf(SAMPLE)],
    'submit': () => [SAMPLE, '--out', fresh('work.zip')],
    'init': () => [fresh('lab')],
    'cases --count 10': () => ['--seed', '1', '--out', fresh('cases')],
    'cases --count 1000': () => ['--seed', '1', '--out', fresh('cases')],
    'check': () => ['--lab', ROOT],
    'export student': () => ['--out', fresh('template')],
  };

  const bare = medianSeconds(21, () => node(['-e', '0']));
  header('Command', 'Seconds', 'Bare Node starts');
  for (const [command, more] of Object.entries(moreArguments)) {
    const time = medianSeconds(3, () => node([CLI, ...command.split(' '), ...more()]));
    row(`\`${command}\``, time, time / bare);
  }
}
