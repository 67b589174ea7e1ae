import { isUtf8 } from 'node:buffer';
import { accessSync, constants, readFileSync } from 'node:fs';
import path from 'node:path';
import { ESLint, Linter } from 'eslint';
import { builtinRules } from 'eslint/use-at-your-own-risk';
import { remembered } from '../collections/remembered';
import { Lab } from '../lab/lab';
import { writeAtomically } from '../lab/output';
import { isClutter } from '../submission/listing';
import { ERROR, flatConfig } from './config';
import { isMendable } from './mendable';

export type Outcome =
  'mended' | 'unchanged' | 'unparsed' | 'not-utf8' | 'unwritable' | 'unmendable';

/** Gives an ESLint that applies the mends of every rule but one, or of all if given none. */
type MenderWithout = (heldBack: string | null) => ESLint;

/** ESLint stops after ten passes, which is too few for deep code on one line. */
const MOST_ROUNDS = 5;

/** Mends what can be mended in every .ts file of a folder, whether or not the program compiles. */
export async function fixStyle(
  folder: string,
  lab: Lab,
): Promise<{ file: string; outcome: Outcome }[]> {
  const menders = new Map<string | null, ESLint>();
  const menderWithout: MenderWithout = (heldBack) =>
    remembered(menders, heldBack, () =>
      typelessESLint(folder, lab, (each) => isMendable(each) && each.ruleId !== heldBack),
    );
  const files = [];
  for (const found of await typelessESLint(folder, lab, false).lintFiles('**/*.ts')) {
    const file = path.relative(folder, found.filePath);
    if (!file.split(path.sep).some(isClutter)) {
      files.push({ file, outcome: await fixFile(found, menderWithout) });
    }
  }
  return files;
}

async function fixFile(found: ESLint.LintResult, menderWithout: MenderWithout): Promise<Outcome> {
  const { filePath, messages, fatalErrorCount } = found;
  const bytes = readFileSync(filePath);
  // ESLint has replaced every byte that is not UTF-8. UTF-16 can pass for it, but for its zeros.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    return 'not-utf8';
  }
  const mendableRules = new Set(messages.filter(isMendable).map(({ ruleId }) => ruleId));
  if (mendableRules.size === 0) {
    return fatalErrorCount > 0 ? 'unparsed' : 'unchanged';
  }

  const original = bytes.toString();
  const isNewError = ({ ruleId, severity }: Linter.LintMessage): boolean =>
    severity === ERROR && !messages.some((each) => each.ruleId === ruleId);
  // If the mends break another rule, each is held back in turn, so that one cannot stop the rest.
  for (const heldBack of [null, ...mendableRules]) {
    const { text, remaining } = await mend(menderWithout(heldBack), original, filePath);
    if (text !== original && !remaining.some(isNewError)) {
      return save(filePath, text, original);
    }
  }
  return 'unmendable';
}

async function mend(
  eslint: ESLint,
  text: string,
  filePath: string,
  roundsLeft = MOST_ROUNDS,
): Promise<{ text: string; remaining: Linter.LintMessage[] }> {
  const [{ output, messages, fixableErrorCount }] = await eslint.lintText(text, { filePath });
  return output !== undefined && fixableErrorCount > 0 && roundsLeft > 1
    ? mend(eslint, output, filePath, roundsLeft - 1)
    : { text: output ?? text, remaining: messages };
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

/** It runs only the rules that can mend code, and need no types. */
function typelessESLint(folder: string, lab: Lab, fix: ESLint.Options['fix']): ESLint {
  const config = flatConfig(lab, {});
  const mendsWithoutTypes = (id: string): boolean => {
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
    ruleFilter: ({ ruleId }) => mendsWithoutTypes(ruleId),
    fix,
  });
}
