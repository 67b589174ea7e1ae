import { parseForESLint } from '@typescript-eslint/parser';
import { ESLint, Linter } from 'eslint';
import type ts from 'typescript';
import { Compiled } from '../compile/compile';
import { relativePath, VIRTUAL_ROOT } from '../compile/paths';
import { Lab } from '../lab/lab';
import { courseRuleOf } from '../lab/style';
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

const NO_TABS = '@stylistic/no-tabs';
const INDENTATION = /[/-]indent$|\/aligned-stars$/;

/** Applies one lab's style rules, to one program at a time. */
export class StyleChecker {
  private readonly eslint: ESLint;
  private program: ts.Program | undefined;

  /** Only errors count. A rule that is set to "warn" shows in editors and costs nothing. */
  public constructor(private readonly lab: Lab) {
    const parser = {
      parseForESLint: (text: string, options: object) =>
        parseForESLint(text, { ...options, programs: [this.program!] }),
    };
    this.eslint = new ESLint({
      cwd: VIRTUAL_ROOT,
      overrideConfigFile: true,
      overrideConfig: [
        ...flatConfig(lab, { tsconfigRootDir: VIRTUAL_ROOT }),
        { languageOptions: { parser } },
      ],
      allowInlineConfig: false,
      ruleFilter: ({ severity }) => severity === ERROR,
    });
  }

  public async check({ program, files }: Compiled): Promise<StyleFinding[]> {
    this.program = program;
    let findings: StyleFinding[] = [];
    for (const { fileName, text } of files) {
      const [{ messages }] = await this.eslint.lintText(text, { filePath: fileName });
      findings = findings.concat(this.findingsIn(relativePath(fileName), messages));
    }
    return findings;
  }

  private findingsIn(file: string, messages: readonly Linter.LintMessage[]): StyleFinding[] {
    // Indenting with tabs is one mistake. It costs one point, and goes when the line is indented.
    const tabbed = new Set(
      messages
        .filter(({ ruleId, column }) => ruleId === NO_TABS && column === 1)
        .map(({ line }) => line),
    );
    const isTabIndent = ({ ruleId, line }: Linter.LintMessage): boolean =>
      INDENTATION.test(ruleId ?? '') && tabbed.has(line);
    const reindented = new Set(messages.filter(isTabIndent).map(({ line }) => line));

    return messages
      .filter((each) => !isTabIndent(each))
      .map((each) => {
        if (each.ruleId === null) {
          throw new Error(`ESLint could not check ${file}: ${each.message}`);
        }
        const rule = each.ruleId;
        return {
          rule,
          file,
          line: each.line,
          message: ADVICE[rule] ?? each.message,
          courseRule: courseRuleOf(rule, this.lab.style),
          fixable:
            isMendable(each) ||
            (rule === NO_TABS && each.column === 1 && reindented.has(each.line)),
        };
      });
  }
}
