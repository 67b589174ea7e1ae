import { statSync } from 'node:fs';
import { loadLab } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { fixStyle } from '../style/fix';

export async function run(folder: string, options: { lab: string }): Promise<number> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${folder} is not a folder.`);
  }
  const { mended, unparsed } = await fixStyle(folder, loadLab(options.lab));
  console.log(
    mended.length === 0 ? 'There was no layout to mend.' : `Mended ${mended.join(', ')}.`,
  );
  if (unparsed.length > 0) {
    console.log(`Left alone because of a syntax error: ${unparsed.join(', ')}.`);
  }
  console.log('npm run grade shows what still needs your hand.');
  return unparsed.length === 0 ? 0 : 1;
}
