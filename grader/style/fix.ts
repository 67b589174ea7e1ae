import path from 'node:path';
import { ESLint } from 'eslint';
import { builtinRules } from 'eslint/use-at-your-own-risk';
import { Lab } from '../lab/lab';
import { flatConfig } from './config';

/** Mends what can be mended in every .ts file of a folder, whether or not the program compiles. */
export async function fixStyle(
  folder: string,
  lab: Lab,
): Promise<{
  mended: string[];
  unparsed: string[];
}> {
  const config = flatConfig(lab, {});
  const worksWithoutTypes = (id: string): boolean => {
    const cut = id.lastIndexOf('/');
    const rule =
      cut === -1
        ? builtinRules.get(id)
        : config[0].plugins![id.slice(0, cut)]?.rules?.[id.slice(cut + 1)];
    return rule?.meta?.fixable !== undefined && !('requiresTypeChecking' in (rule.meta.docs ?? {}));
  };
  const eslint = new ESLint({
    cwd: path.resolve(folder),
    overrideConfigFile: true,
    overrideConfig: config,
    allowInlineConfig: false,
    errorOnUnmatchedPattern: false,
    ruleFilter: ({ ruleId }) => worksWithoutTypes(ruleId),
    fix: true,
  });
  const results = await eslint.lintFiles('**/*.ts');
  await ESLint.outputFixes(results);

  const namesOf = (some: ESLint.LintResult[]): string[] =>
    some.map(({ filePath }) => path.relative(folder, filePath));
  return {
    mended: namesOf(results.filter(({ output }) => output !== undefined)),
    unparsed: namesOf(results.filter(({ fatalErrorCount }) => fatalErrorCount > 0)),
  };
}
