import { excusing } from './excusing';

/** The published rule takes the `>` of `<T>this` for an operator. Prettier puts no space there. */
export const keywordSpacing = excusing(
  require('@stylistic/eslint-plugin').rules['keyword-spacing'],
  (index, source) =>
    source.text[index - 1] === '>' &&
    source.getNodeByRangeIndex(index - 1)?.type === 'TSTypeAssertion',
);
