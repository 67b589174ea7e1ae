import { drawMermaid } from '../drawing/mermaid';
import { Result } from '../mark/result';

/** A code block with a fence longer than any in the text, so that the text stays text. */
export function fenced(text: string, language = 'text'): string {
  const longest = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}${fence}\n`;
}

/** GitHub takes pictures out of a summary, but draws Mermaid itself. */
export function drawing({ design }: Result): string {
  const chart = design?.diagram && `${drawMermaid(design.diagram).trimEnd()}\n`;
  return chart ? `\n### Your design, as it ran\n\n${fenced(chart, 'mermaid')}` : '';
}
