import { statSync } from 'node:fs';
import { NPM } from '../lab/kit';
import { loadLab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { fixStyle, Outcome } from '../style/fix';

const REFUSALS: Record<Exclude<Outcome, 'mended' | 'unchanged'>, string> = {
  'unparsed': 'because of a syntax error',
  'not-utf8': 'until you save it as UTF-8',
  'unwritable': 'because it cannot be written',
  'unmendable': 'because mending would break it, or break another rule',
};

export async function run(folder: string, options: { lab: string }): Promise<number> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${folder} is not a folder.`);
  }
  const files = await fixStyle(folder, loadLab(options.lab));
  const namesOf = (wanted: string): string[] =>
    files.filter(({ outcome }) => outcome === wanted).map(({ file }) => file);
  const mended = namesOf('mended');
  const refusals = Object.entries(REFUSALS).filter(([outcome]) => namesOf(outcome).length > 0);

  if (mended.length > 0) {
    console.log(`Mended ${mended.join(', ')}.`);
  } else if (refusals.length === 0) {
    console.log('There was no layout to mend.');
  }
  for (const [outcome, reason] of refusals) {
    console.log(`Left alone ${reason}: ${namesOf(outcome).join(', ')}.`);
  }
  console.log(`${NPM} run grade shows what still needs your hand.`);
  return refusals.length === 0 ? 0 : 1;
}
