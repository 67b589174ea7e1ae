import { excusing } from './excusing';
import { stylisticRule } from './published';

/** The published rule takes the `>` of `<T>this` for an operator. Prettier puts no space there. */
export const keywordSpacing = excusing(
  stylisticRule('keyword-spacing'),
  (index, source) =>
    source.text[index - 1] === '>' &&
    source.getNodeByRangeIndex(index - 1)?.type === 'TSTypeAssertion',
);
