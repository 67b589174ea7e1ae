import { Arrow, Box } from '../design/diagram/diagram';
import { captionsOfArrow, captionsOfBox, isAtFault } from './captions';
import { element, rounded } from './markup';
import { drawCaptions, NAME_HEIGHT, Rectangle } from './panel';
import { Route } from './routes';

/** Each points right, with its tip at the origin. A marker would need an id, which may clash. */
const HEADS: Record<Arrow['kind'], string> = {
  tells: 'M-1 0l-9-4v8z',
  asks: 'M-8-4l7 4-7 4M-1 0h-8',
  makes: 'M-8-4l7 4-7 4M-1 0h-8',
  extends: 'M-1 0l-10-6.5v13z',
};

export function drawBox(box: Box, place: Rectangle): string {
  const parts = [
    element('rect', { class: 'lk-body', ...place, rx: 6 }),
    element('rect', { class: 'lk-heading', ...place, height: NAME_HEIGHT, rx: 6 }),
    element('rect', { class: 'lk-frame', ...place, rx: 6 }),
    ...drawCaptions(captionsOfBox(box), place),
  ];
  const decider = box.decides ? ' lk-decider' : '';
  const classes = `lk-box lk-${box.kind}${decider}${faultOf(box)}`;
  return element('g', { class: classes }, parts.join(''));
}

export function drawArrow(arrow: Arrow, { path, tip, angle }: Route): string {
  const transform = `translate(${rounded(tip.x)} ${rounded(tip.y)}) rotate(${angle})`;
  const parts = [
    element('path', { class: 'lk-line', d: path }),
    element('path', { class: 'lk-head', d: HEADS[arrow.kind], transform }),
  ];
  return element('g', { class: `lk-arrow lk-${arrow.kind}${faultOf(arrow)}` }, parts.join(''));
}

export function drawLabel(arrow: Arrow, place: Rectangle, isNarrow: boolean): string {
  const captions = captionsOfArrow(arrow, isNarrow);
  if (captions.length === 0) {
    return '';
  }
  const parts = [element('rect', { ...place, rx: 4 }), ...drawCaptions(captions, place)];
  return element('g', { class: `lk-label${faultOf(arrow)}` }, parts.join(''));
}

function faultOf(part: Box | Arrow): string {
  return isAtFault(part) ? ' lk-fault' : '';
}
