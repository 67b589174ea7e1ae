/** The words on each box and arrow, which are the same in every kind of picture. */
import { Arrow, Box, Diagram, Flag, Names } from '../design/diagram/diagram';

export type Role =
  | 'name'
  | 'holds'
  | 'decides'
  | 'loop'
  | 'tells'
  | 'asks'
  | 'writes'
  | 'extends'
  | 'makes'
  | 'finding'
  | 'advice';

/** One line of text. */
export interface Caption {
  readonly role: Role;

  /** A word that stands before the text. It is blank on the lines that carry on a list. */
  readonly lead: string;
  readonly text: string;
}

/** Lists wrap early, since a picture runs out of width before it runs out of height. */
const BOX_COLUMNS = 24;
const ARROW_COLUMNS = 22;

export function captionsOfBox({ name, holds, decides, runsLoop, flags }: Box): Caption[] {
  return [
    { role: 'name', lead: '', text: name },
    ...listed('holds', '', holds, BOX_COLUMNS),
    ...(runsLoop ? [{ role: 'loop', lead: '', text: 'runs the event loop' } as const] : []),
    ...listed('decides', 'decides in ', decides, BOX_COLUMNS),
    ...(flags ?? []).flatMap(captionsOfFlag),
  ];
}

/** A narrow label has one name on each line. */
export function captionsOfArrow(arrow: Arrow, isNarrow = false): Caption[] {
  return [
    ...(arrow.kind === 'makes' ? [{ role: 'makes', lead: '', text: 'makes' } as const] : []),
    ...(['extends', 'tells', 'writes', 'asks'] as const).flatMap((verb) =>
      listed(verb, `${verb} `, arrow[verb], isNarrow ? 0 : ARROW_COLUMNS),
    ),
    ...(arrow.flags ?? []).flatMap(captionsOfFlag),
  ];
}

/** Without it, two boxes whose arrow was left out would look unrelated. */
export function omissionNote({ arrowsLeftOut: count }: Diagram): string | undefined {
  return count ? `${count} more ${count === 1 ? 'arrow is' : 'arrows are'} left out` : undefined;
}

export function hasLead({ lead }: Caption): boolean {
  return lead.trim() !== '';
}

/** The sign of a role stands only before the first of its lines. */
export function showsSign(caption: Caption): boolean {
  return hasLead(caption) || caption.role === 'loop';
}

/** Whether a finding on it costs points. */
export function isAtFault({ flags = [] }: Box | Arrow): boolean {
  return flags.some(({ blocks }) => blocks !== null);
}

function captionsOfFlag({ rule, blocks, line, count }: Flag): Caption[] {
  const role = blocks === null ? 'advice' : 'finding';
  const place = count > 1 ? `line ${line} and ${count - 1} more` : `line ${line}`;
  return [
    { role, lead: rule, text: '' },
    { role, lead: '', text: place },
  ];
}

function listed(role: Role, lead: string, names: Names = [], columns: number): Caption[] {
  const lines: string[] = [];
  for (const name of names) {
    const word = typeof name === 'number' ? `+${name} more` : name;
    const joined = `${lines.at(-1)}, ${word}`;
    // A field with a type is easier to find on a line of its own.
    if (lines.length > 0 && lead.length + joined.length <= columns && !joined.includes(':')) {
      lines[lines.length - 1] = joined;
    } else {
      lines.push(word);
    }
  }
  return lines.map((text, i) => ({ role, lead: i === 0 ? lead : ' '.repeat(lead.length), text }));
}
