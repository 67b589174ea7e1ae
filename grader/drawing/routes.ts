/**
 * An arrow runs straight through each row and bends only in the gaps between rows, so it never
 * crosses a box or another arrow's label.
 */
import { Point } from '@dagrejs/dagre';
import { Arrow } from '../design/diagram/diagram';
import { Layout } from './layout';
import { rounded } from './markup';
import { Rectangle } from './panel';

export interface Route {
  /** It stops where the arrow's head begins. */
  readonly path: string;
  readonly tip: Point;

  /** Which way the head points, in degrees clockwise from the right. */
  readonly angle: number;
}

export const HEAD_LENGTH = 9;

/** How far from the corners of a box its arrows keep. */
const CORNER = 12;
const PORT_GAP = 16;

/** Where an arrow meets a box, on the side that faces the arrow's nearest waypoint. */
interface End {
  readonly box: Rectangle;
  readonly towards: Point;
}

export function routesOf(arrows: readonly Arrow[], layout: Layout): Route[] {
  const { boxes, labels, waypoints } = layout;
  const ends = arrows.map(({ from, to }, i): End[] => [
    { box: boxes[from], towards: waypoints[i][0] },
    { box: boxes[to], towards: waypoints[i].at(-1)! },
  ]);
  const halfRowAt = (y: number): number => {
    const row = [...boxes, ...labels].filter((each) => Math.abs(middleOf(each) - y) < 1);
    return Math.max(0, ...row.map(({ height }) => height / 2));
  };

  return ends.map((pair, i) => {
    const [start, tip] = pair.map((end) => portOf(end, ends.flat()));
    const [first, last] = pair.map(({ box }) => middleOf(box));
    const down = Math.sign(last - first);
    const stops = [{ x: start.x, y: first }, ...waypoints[i], { x: tip.x, y: last }];
    const end = tip.y - down * HEAD_LENGTH;
    const bends = stops.slice(1).map((next, j) => {
      const { x, y } = stops[j];
      const leaves = y + down * halfRowAt(y);
      const edge = next.y - down * halfRowAt(next.y);
      const enters = down > 0 ? Math.min(edge, end) : Math.max(edge, end);
      const halfway = (leaves + enters) / 2;
      const curve = [x, halfway, next.x, halfway, next.x, enters].map(rounded).join(' ');
      return rounded(x) === rounded(next.x) ? '' : `V${rounded(leaves)}C${curve}`;
    });
    const path = `M${rounded(start.x)} ${rounded(start.y)}${bends.join('')}V${rounded(end)}`;
    return { path, tip, angle: down * 90 };
  });
}

/** Each arrow meets the box as near to straight as it can, while leaving room for the others. */
function portOf(end: End, all: readonly End[]): Point {
  const { box } = end;
  const isBelow = ({ towards }: End): boolean => towards.y > box.y;
  const side = all
    .filter((each) => each.box === box && isBelow(each) === isBelow(end))
    .sort((a, b) => a.towards.x - b.towards.x);
  const gap = Math.min(PORT_GAP, (box.width - 2 * CORNER) / side.length);
  let x = box.x + CORNER - gap;
  side.slice(0, side.indexOf(end) + 1).forEach(({ towards }, i) => {
    const furthest = box.x + box.width - CORNER - gap * (side.length - 1 - i);
    x = Math.min(Math.max(towards.x, x + gap), furthest);
  });
  return { x, y: isBelow(end) ? box.y + box.height : box.y };
}

function middleOf({ y, height }: Rectangle): number {
  return y + height / 2;
}
