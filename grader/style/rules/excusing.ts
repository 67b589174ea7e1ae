import type { TSESLint, TSESTree } from '@typescript-eslint/utils';
import { StyleRule } from './rule';

/** A published rule, less the reports that `isExcused` picks out by where they start. */
export function excusing(
  published: StyleRule,
  isExcused: (index: number, source: TSESLint.SourceCode) => boolean,
): StyleRule {
  return {
    meta: published.meta,
    create(context) {
      const report: typeof context.report = (found) => {
        const loc = found.loc ?? (found as { node: TSESTree.Node }).node.loc;
        const index = context.sourceCode.getIndexFromLoc('start' in loc ? loc.start : loc);
        if (!isExcused(index, context.sourceCode)) {
          context.report(found);
        }
      };
      return published.create(Object.create(context, { report: { value: report } }));
    },
  };
}
