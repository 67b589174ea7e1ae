import { Linter } from 'eslint/universal';
import { Compiled } from '../compile/compile';
import { relativePath, VIRTUAL_ROOT } from '../compile/paths';
import { Lab } from '../lab/lab';
import { Finding } from '../submission/finding';
import { ADVICE } from './advice';
import { ERROR, flatConfig } from './config';
import { isMendable } from './mendable';

export interface StyleFinding extends Finding {
  /** The rule as the handout counts it, which may take several of ESLint's. */
  readonly courseRule: string;

  /** Whether `npm run fix` mends it. */
  readonly fixable: boolean;
}

type Message = ReturnType<Linter['verify']>[number];

const NO_TABS = '@stylistic/no-tabs';
const INDENTATION = /[/-]indent$|\/aligned-stars$/;

/** Only errors count. A rule that is set to "warn" shows in editors and costs nothing. */
export function lint({ program, files }: Compiled, lab: Lab): StyleFinding[] {
  const linter = new Linter({ cwd: VIRTUAL_ROOT });
  const config = flatConfig(lab, { programs: [program], tsconfigRootDir: VIRTUAL_ROOT });
  const courseRules = Object.entries(lab.style.settings.courseRules);

  return files.flatMap(({ fileName, text }) => {
    const messages = linter.verify(text, config, {
      filename: fileName,
      allowInlineConfig: false,
      ruleFilter: ({ severity }: { severity: number }) => severity === ERROR,
    } as Parameters<Linter['verify']>[2] & object);
    // Indenting with tabs is one mistake. It costs one point, and goes when the line is indented.
    const tabbed = new Set(
      messages
        .filter(({ ruleId, column }) => ruleId === NO_TABS && column === 1)
        .map(({ line }) => line),
    );
    const isTabIndent = ({ ruleId, line }: Message): boolean =>
      INDENTATION.test(ruleId ?? '') && tabbed.has(line);
    const reindented = new Set(messages.filter(isTabIndent).map(({ line }) => line));

    return messages
      .filter((each) => !isTabIndent(each))
      .map((each) => {
        if (each.ruleId === null) {
          throw new Error(`ESLint could not check ${relativePath(fileName)}: ${each.message}`);
        }
        const rule = each.ruleId;
        return {
          rule,
          file: relativePath(fileName),
          line: each.line,
          message: ADVICE[rule] ?? each.message,
          courseRule: courseRules.find(([, rules]) => rules.includes(rule))?.[0] ?? rule,
          fixable:
            isMendable(each) ||
            (rule === NO_TABS && each.column === 1 && reindented.has(each.line)),
        };
      });
  });
}
