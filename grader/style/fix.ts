import { isUtf8 } from 'node:buffer';
import { accessSync, constants, readFileSync } from 'node:fs';
import path from 'node:path';
import { ESLint, Linter } from 'eslint';
import { builtinRules } from 'eslint/use-at-your-own-risk';
import { Lab } from '../lab/lab';
import { writeAtomically } from '../lab/output';
import { flatConfig } from './config';
import { isMendable } from './mendable';

export type Outcome =
  'mended' | 'unchanged' | 'unparsed' | 'not-utf8' | 'unwritable' | 'unmendable';

/** ESLint stops after ten passes, which is too few for deep code on one line. */
const MOST_ROUNDS = 5;

/** Mends what can be mended in every .ts file of a folder, whether or not the program compiles. */
export async function fixStyle(
  folder: string,
  lab: Lab,
): Promise<{ file: string; outcome: Outcome }[]> {
  const [eslint, checker] = [isMendable, false].map((fix) => mender(folder, lab, fix));
  const files = [];
  for (const result of await eslint.lintFiles('**/*.ts')) {
    const file = path.relative(folder, result.filePath);
    files.push({ file, outcome: await finish(eslint, checker, result) });
  }
  return files;
}

async function finish(eslint: ESLint, checker: ESLint, first: ESLint.LintResult): Promise<Outcome> {
  const { filePath } = first;
  const bytes = readFileSync(filePath);
  // ESLint has replaced every byte that is not UTF-8. UTF-16 can pass for it, but for its zeros.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    return 'not-utf8';
  }
  if (first.output === undefined) {
    return first.fatalErrorCount > 0 ? 'unparsed' : 'unchanged';
  }
  let last = first;
  let text = first.output;
  for (let round = 1; round < MOST_ROUNDS && last.fixableErrorCount > 0; round++) {
    [last] = await eslint.lintText(text, { filePath });
    text = last.output ?? text;
  }
  const [before] = last.errorCount === 0 ? [last] : await checker.lintFiles(filePath);
  const isNew = ({ ruleId }: Linter.LintMessage): boolean =>
    !before.messages.some((each) => each.ruleId === ruleId);
  return last.messages.some(isNew) ? 'unmendable' : save(filePath, text, bytes.toString());
}

function save(file: string, text: string, original: string): Outcome {
  // The rules break lines with a bare \n, whatever the file uses.
  const usesCrLf = original.includes('\r\n') && !/(?<!\r)\n/.test(original);
  try {
    // An atomic write replaces the file, which would succeed on a read-only one too.
    accessSync(file, constants.W_OK);
    writeAtomically(file, usesCrLf ? text.replace(/\r?\n/g, '\r\n') : text);
    return 'mended';
  } catch {
    return 'unwritable';
  }
}

function mender(folder: string, lab: Lab, fix: ESLint.Options['fix']): ESLint {
  const config = flatConfig(lab, {});
  const worksWithoutTypes = (id: string): boolean => {
    const cut = id.lastIndexOf('/');
    const rule =
      cut === -1
        ? builtinRules.get(id)
        : config[0].plugins![id.slice(0, cut)]?.rules?.[id.slice(cut + 1)];
    return rule?.meta?.fixable !== undefined && !('requiresTypeChecking' in (rule.meta.docs ?? {}));
  };
  return new ESLint({
    cwd: path.resolve(folder),
    overrideConfigFile: true,
    overrideConfig: config,
    allowInlineConfig: false,
    errorOnUnmatchedPattern: false,
    ruleFilter: ({ ruleId }) => worksWithoutTypes(ruleId),
    fix,
  });
}
