/** A block of captions in SVG: how much room it takes, and its text. */
import { Caption, hasLead, Role, showsSign } from './captions';
import { element, escaped } from './markup';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are those of the top left corner. */
export interface Rectangle extends Size {
  readonly x: number;
  readonly y: number;
}

const LINE_HEIGHT = 16;
export const NAME_HEIGHT = 26;

/** No font can be measured in Node, so the text is monospaced: at most 0.61 of 12 pixels. */
const COLUMN_WIDTH = 7.3;
const NAME_SCALE = 13 / 12;
const PADDING = { x: 8, y: 4 };
const ICON_WIDTH = 15;

/** Each is drawn about its own centre. They are shapes, since a font may lack such signs. */
const ICONS: Partial<Record<Role, string>> = {
  decides: 'M0-5.5 5.5 0 0 5.5-5.5 0z',
  loop: 'M4 2A4.4 4.4 0 1 1 3.5-2.7M4.5-5.5v3.5h-3.5',
  finding: 'M0-6 6.5 5.5h-13zM-.8-2v4h1.6v-4zM-.8 3v1.5h1.6v-1.5z',
  advice: 'M0-5a5 5 0 1 0 .01 0M0-.5v3.2M0-2.8v1.2',
};

export function sizeOf(captions: readonly Caption[]): Size {
  const widths = captions.map(
    ({ role, lead, text }) =>
      widthOf(lead + text) * (role === 'name' ? NAME_SCALE : 1) + (ICONS[role] ? ICON_WIDTH : 0),
  );
  const lines = captions.filter(({ role }) => role !== 'name').length;
  const heading = lines < captions.length ? NAME_HEIGHT : 0;
  return {
    width: captions.length === 0 ? 0 : Math.ceil(Math.max(...widths)) + 2 * PADDING.x,
    height: heading + (lines === 0 ? 0 : lines * LINE_HEIGHT + 2 * PADDING.y),
  };
}

/** Chinese characters, emoji and the like take two columns. */
export function widthOf(text: string): number {
  return [...text].reduce((sum, each) => sum + (each < '\u1100' ? 1 : 2), 0) * COLUMN_WIDTH;
}

export function drawCaptions(captions: readonly Caption[], { x, y, width }: Rectangle): string[] {
  const top = y + PADDING.y + (captions[0].role === 'name' ? NAME_HEIGHT - LINE_HEIGHT : 0);
  return captions.map((caption, i) => {
    const { role, lead, text } = caption;
    if (role === 'name') {
      return element('text', { class: 'lk-name', x: x + width / 2, y: y + 17.5 }, escaped(text));
    }
    const middle = top + (i + 0.5) * LINE_HEIGHT;
    const indent = hasLead(caption) ? 0 : widthOf(lead);
    const start = x + PADDING.x + (ICONS[role] ? ICON_WIDTH : 0) + indent;
    const words = (hasLead(caption) ? element('tspan', {}, escaped(lead)) : '') + escaped(text);
    const icon = showsSign(caption) ? drawIcon(role, x + PADDING.x + 5, middle) : '';
    return icon + element('text', { class: `lk-${role}`, x: start, y: middle + 4 }, words);
  });
}

export function drawIcon(role: Role, x: number, y: number): string {
  const d = ICONS[role];
  const transform = `translate(${Math.round(x)} ${Math.round(y)})`;
  return d === undefined ? '' : element('path', { class: `lk-${role}-icon`, d, transform });
}
