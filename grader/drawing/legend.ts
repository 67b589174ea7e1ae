import { Arrow, Diagram } from '../design/diagram/diagram';
import { captionsOfArrow, captionsOfBox, omissionNote, Role } from './captions';
import { element } from './markup';
import { drawIcon, widthOf } from './panel';
import { HEAD_LENGTH } from './routes';
import { drawArrow } from './shapes';

const ARROWS: [Arrow['kind'], string][] = [
  ['tells', 'tells or writes'],
  ['asks', 'only asks'],
  ['extends', 'extends'],
  ['makes', 'makes'],
];
const SIGNS: [Role, string][] = [
  ['decides', 'decision'],
  ['finding', 'finding'],
  ['advice', 'advice'],
];

const ROW_HEIGHT = 20;
const ARROW_LENGTH = 32;
const GAP = 18;

/** Explains only what is in the picture, in as many rows as the width calls for. */
export function drawLegend(diagram: Diagram, width: number): { markup: string; height: number } {
  const { boxes, arrows } = diagram;
  const captions = [...boxes.flatMap(captionsOfBox), ...arrows.flatMap((a) => captionsOfArrow(a))];
  const parts: string[] = [];
  let x = 0;
  let y = ROW_HEIGHT / 2;
  const add = (words: string, room: number, drawSign: () => string): void => {
    if (x > 0 && x + room + widthOf(words) > width) {
      [x, y] = [0, y + ROW_HEIGHT];
    }
    parts.push(drawSign(), element('text', { x: x + room, y: y + 4 }, words));
    x += room + widthOf(words) + GAP;
  };

  for (const [kind, words] of ARROWS.filter(([kind]) => arrows.some((a) => a.kind === kind))) {
    add(words, ARROW_LENGTH + 6, () => {
      const path = `M${Math.round(x)} ${y}h${ARROW_LENGTH - HEAD_LENGTH}`;
      const tip = { x: x + ARROW_LENGTH, y };
      return drawArrow({ from: 0, to: 0, kind }, { path, tip, angle: 0 });
    });
  }
  for (const [role, words] of SIGNS.filter(([role]) => captions.some((c) => c.role === role))) {
    add(words, 18, () => drawIcon(role, x + 6, y));
  }
  const note = omissionNote(diagram);
  if (note !== undefined) {
    add(note, 0, () => '');
  }
  return { markup: parts.join(''), height: y + ROW_HEIGHT / 2 };
}
