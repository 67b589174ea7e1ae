import { Linter } from 'eslint/universal';
import { Compiled } from '../compile/compile';
import { relativePath, VIRTUAL_ROOT } from '../compile/host';
import { Lab } from '../lab/lab';
import { Finding } from '../submission/problem';
import { flatConfig } from './config';

export interface StyleFinding extends Finding {
  /** The rule as the handout counts it, which may take several of ESLint's. */
  readonly courseRule: string;

  /** Whether `npm run fix` mends it. */
  readonly fixable: boolean;
}

type Message = ReturnType<Linter['verify']>[number];

const ERROR = 2;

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
    const tabs = new Set(messages.filter(isRule('no-tabs')).map(placeOf));
    const isTabIndent = (each: Message): boolean =>
      isRule('indent')(each) && tabs.has(placeOf(each));
    const mended = new Set(messages.filter(isTabIndent).map(placeOf));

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
          message: each.message,
          courseRule: courseRules.find(([, rules]) => rules.includes(rule))?.[0] ?? rule,
          fixable: each.fix !== undefined || (isRule('no-tabs')(each) && mended.has(placeOf(each))),
        };
      });
  });
}

function isRule(name: string): (message: Message) => boolean {
  return ({ ruleId }) => ruleId === `@stylistic/${name}`;
}

function placeOf({ line, column }: Message): string {
  return `${line}:${column}`;
}
