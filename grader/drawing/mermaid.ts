import { Arrow, Box, Diagram } from '../design/diagram/diagram';
import {
  Caption,
  captionsOfArrow,
  captionsOfBox,
  isAtFault,
  omissionNote,
  Role,
  showsSign,
} from './captions';

const SIGNS: Partial<Record<Role, string>> = {
  decides: '◆ ',
  loop: '↻ ',
  finding: '⚠ ',
  advice: 'ⓘ ',
};

/** A flowchart has no hollow triangle, so a circle marks the base class. */
const LINKS: Record<Arrow['kind'], string> = {
  tells: '==>',
  asks: '-.->',
  makes: '-.-',
  extends: '--o',
};

/** Only outlines are coloured, so that the reader's light or dark theme still sets the rest. */
const AT_FAULT = 'stroke:#e5484d,stroke-width:4px';
const DECIDER = 'stroke:#2f81f7,stroke-width:3px';
const QUIET = 'fill:none,stroke-dasharray:4 3';
const UNFRAMED = 'fill:none,stroke:none';

/** The text of a Mermaid flowchart, for Markdown that allows no SVG. It has no fence round it. */
export function drawMermaid(diagram: Diagram): string {
  const { boxes, arrows } = diagram;
  const note = omissionNote(diagram);
  const lines = [
    ...boxes.map((box, i) => `b${i}("${labelOf(captionsOfBox(box))}")`),
    ...arrows.map((arrow) => {
      const label = labelOf(captionsOfArrow(arrow)) || arrow.kind;
      return `b${arrow.from} ${LINKS[arrow.kind]}|"${label}"| b${arrow.to}`;
    }),
    ...(note === undefined ? [] : [`note["${note}"]`, `style note ${UNFRAMED}`]),
    ...boxes.flatMap((box, i) => (styleOf(box) ? [`style b${i} ${styleOf(box)}`] : [])),
    ...arrows.flatMap((arrow, i) => (isAtFault(arrow) ? [`linkStyle ${i} ${AT_FAULT}`] : [])),
  ];
  return `flowchart TD\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

function styleOf(box: Box): string | undefined {
  const isClass = box.kind === 'main' || box.kind === 'class';
  return isAtFault(box) ? AT_FAULT : box.decides ? DECIDER : isClass ? undefined : QUIET;
}

function labelOf(captions: readonly Caption[]): string {
  const lines = captions.map((caption) => {
    const { role, lead, text } = caption;
    const sign = showsSign(caption) ? (SIGNS[role] ?? '') : '';
    const bold = role === 'name' ? text : lead.trim();
    const words = [bold && `<b>${escaped(bold)}</b>`, role === 'name' ? '' : escaped(text)];
    return sign + words.filter(Boolean).join(' ');
  });
  return lines.join('<br>');
}

/**
 * Mermaid finds Markdown, HTML, formulas, icons and settings in a label, so all but letters, digits
 * and spaces is written as a character code. It obeys "direction LR" even inside quotes.
 */
function escaped(text: string): string {
  return text.replace(/[^A-Za-z\d ]|(?<=direction) /gu, (each) => `#${each.codePointAt(0)};`);
}
