import { excusing } from './excusing';
import { stylisticRule } from './published';

/**
 * After a class header that wraps, Prettier gives the brace a line of its own, to set the header
 * off from the members. The brace still ends its line.
 */
export const braceStyle = excusing(stylisticRule('brace-style'), (index, source) => {
  const body = source.getNodeByRangeIndex(index);
  if (body?.type !== 'ClassBody' && body?.type !== 'TSInterfaceBody') {
    return false;
  }
  const brace = source.getFirstToken(body)!;
  const { line } = brace.loc.start;
  const keyword = source.getFirstToken(body.parent, ({ value }) =>
    /^(class|interface)$/.test(value),
  )!;
  const headerEnd = source.getTokenBefore(brace)!.loc.end.line;
  return (
    index === body.range[0] &&
    keyword.loc.start.line < headerEnd &&
    headerEnd < line &&
    line < source.getTokenAfter(brace)!.loc.start.line
  );
});
