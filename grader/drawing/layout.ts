/** Places the boxes and the labels in rows, with the main class at the top. */
import { Graph, GraphLabel, layout, Point } from '@dagrejs/dagre';
import { Arrow, Diagram } from '../design/diagram/diagram';
import { captionsOfArrow, captionsOfBox } from './captions';
import { Rectangle, Size, sizeOf } from './panel';
import { spreadRows } from './spread';

export interface Layout extends Size {
  /** In the order of the diagram's boxes. */
  readonly boxes: readonly Rectangle[];

  /** These two are in the order of its arrows. A label with no words has no size. */
  readonly labels: readonly Rectangle[];

  /** Where each arrow passes through the rows between its ends. */
  readonly waypoints: readonly (readonly Point[])[];
  readonly hasNarrowLabels: boolean;
}

/** What a page shows without shrinking the text much. */
const PAGE_WIDTH = 900;
const NARROWEST_BOX = 96;
const SPACING: GraphLabel = { nodesep: 20, edgesep: 10, ranksep: 48 };

/** No one setting suits every graph, so several are tried, and more if the picture is wide. */
const ALIGNMENTS: readonly GraphLabel['align'][] = [undefined, 'UL', 'UR', 'DL', 'DR'];
const RANKINGS: readonly GraphLabel[] = [{}, { acyclicer: 'greedy' }, { ranker: 'longest-path' }];

export function layOut(diagram: Diagram): Layout {
  const bestOf = (settings: readonly GraphLabel[], isNarrow: boolean): Layout =>
    settings
      .map((each) => layOutWith(diagram, each, isNarrow))
      .sort((a, b) => costOf(a) - costOf(b))[0];
  const quick = bestOf(RANKINGS, false);
  const all = RANKINGS.flatMap((ranking) => ALIGNMENTS.map((align) => ({ ...ranking, align })));
  return quick.width <= PAGE_WIDTH ? quick : bestOf(all, true);
}

/** A small picture with upright arrows is best, and one wider than the page is much worse. */
function costOf({ width, height, boxes, waypoints }: Layout): number {
  const sideways = waypoints.flatMap((points) =>
    points.slice(1).map(({ x }, i) => Math.abs(x - points[i].x)),
  );
  const drift = sideways.reduce((sum, each) => sum + each, 0);
  return width + height + boxes[0].y + drift / 4 + 4 * Math.max(0, width - PAGE_WIDTH);
}

function layOutWith({ boxes, arrows }: Diagram, settings: GraphLabel, isNarrow: boolean): Layout {
  const graph = new Graph({ multigraph: true }).setGraph({ ...SPACING, ...settings });
  boxes.forEach((box, i) => {
    const { width, height } = sizeOf(captionsOfBox(box));
    graph.setNode(`${i}`, { width: Math.max(width, NARROWEST_BOX), height });
  });
  const edges = arrows.map((arrow, i) => {
    const edge = { ...endsOf(arrow), name: `${i}` };
    graph.setEdge(edge, { ...sizeOf(captionsOfArrow(arrow, isNarrow)), labelpos: 'c' });
    return edge;
  });
  layout(graph, { useDynamic: false });

  const routes = edges.map((edge): Point[] => graph.edge(edge).points.slice(1, -1));
  const moved = spreadRows(
    edges.map(({ v, w }, i) => [graph.node(v), ...routes[i], graph.node(w)]),
  );
  const place = ({ x = 0, y = 0, width, height }: Size & Partial<Point>): Rectangle => ({
    x: x - width / 2,
    y: moved(y) - height / 2,
    width,
    height,
  });
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height: moved(height),
    hasNarrowLabels: isNarrow,
    boxes: boxes.map((_, i) => place(graph.node(`${i}`))),
    labels: edges.map((edge) => place(graph.edge(edge))),
    waypoints: routes.map((route, i) => {
      const points = route.map(({ x, y }) => ({ x, y: moved(y) }));
      return arrows[i].kind === 'extends' ? points.reverse() : points;
    }),
  };
}

/** A base class stands above those that extend it. */
function endsOf({ from, to, kind }: Arrow): { v: string; w: string } {
  return kind === 'extends' ? { v: `${to}`, w: `${from}` } : { v: `${from}`, w: `${to}` };
}
