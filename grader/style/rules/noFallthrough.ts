import type { ParserServicesWithTypeInformation, TSESTree } from '@typescript-eslint/utils';
import { builtinRules } from 'eslint/use-at-your-own-risk';
import { isIntrinsicNeverType } from 'ts-api-utils';
import { excusing } from './excusing';
import { servicesOf, StyleRule } from './rule';

/** The published rule has no types, so it cannot see that `process.exit()` ends a case. */
export const noFallthrough = excusing(
  builtinRules.get('no-fallthrough') as unknown as StyleRule,
  (index, source) => {
    const below = source.getNodeByRangeIndex(index) as TSESTree.SwitchCase;
    const { cases } = below.parent;
    const above = cases[cases.indexOf(below) - 1];
    return neverEnds(above.consequent.at(-1), servicesOf(source));
  },
);

function neverEnds(
  statement: TSESTree.Statement | null | undefined,
  services: ParserServicesWithTypeInformation,
): boolean {
  switch (statement?.type) {
    case 'BlockStatement':
      return neverEnds(statement.body.at(-1), services);
    case 'IfStatement':
      return neverEnds(statement.consequent, services) && neverEnds(statement.alternate, services);
    case 'ExpressionStatement':
      return isIntrinsicNeverType(services.getTypeAtLocation(statement.expression));
    default:
      return /^(Break|Continue|Return|Throw)Statement$/.test(statement?.type ?? '');
  }
}
