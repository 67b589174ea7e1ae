/** Places the boxes and the labels in rows, with the main class at the top. */
import { Graph, GraphLabel, layout, Point } from '@dagrejs/dagre';
import { Arrow, Diagram } from '../design/diagram/diagram';
import { captionsOfArrow, captionsOfBox } from './captions';
import { Rectangle, Size, sizeOf } from './panel';

export interface Layout extends Size {
  /** In the order of the diagram's boxes. */
  readonly boxes: readonly Rectangle[];

  /** These two are in the order of its arrows. A label with no words has no size. */
  readonly labels: readonly Rectangle[];

  /** Where each arrow passes through the rows between its ends. */
  readonly waypoints: readonly (readonly Point[])[];
}

/** What a page shows without shrinking the text much. */
const PAGE_WIDTH = 900;
const NARROWEST_BOX = 96;
const SPACING: GraphLabel = { nodesep: 22, edgesep: 14, ranksep: 60 };

/** No one setting suits every graph, so each is tried. */
const SETTINGS: readonly GraphLabel[] = [
  {},
  { acyclicer: 'greedy' },
  { align: 'UL' },
  { align: 'DR' },
  { ranker: 'longest-path' },
];

export function layOut(diagram: Diagram): Layout {
  return SETTINGS.map((settings) => layOutWith(diagram, settings)).reduce((best, each) =>
    costOf(each) < costOf(best) ? each : best,
  );
}

/** A small picture with upright arrows is best, and one wider than the page is much worse. */
function costOf({ width, height, boxes, waypoints }: Layout): number {
  const sideways = waypoints.flatMap((points) =>
    points.slice(1).map(({ x }, i) => Math.abs(x - points[i].x)),
  );
  const drift = sideways.reduce((sum, each) => sum + each, 0);
  return width + height + boxes[0].y + drift / 4 + 4 * Math.max(0, width - PAGE_WIDTH);
}

function layOutWith({ boxes, arrows }: Diagram, settings: GraphLabel): Layout {
  const graph = new Graph({ multigraph: true }).setGraph({ ...SPACING, ...settings });
  boxes.forEach((box, i) => {
    const { width, height } = sizeOf(captionsOfBox(box));
    graph.setNode(`${i}`, { width: Math.max(width, NARROWEST_BOX), height });
  });
  const edges = arrows.map((arrow, i) => {
    const edge = { ...endsOf(arrow), name: `${i}` };
    graph.setEdge(edge, { ...sizeOf(captionsOfArrow(arrow)), labelpos: 'c' });
    return edge;
  });
  layout(graph, { useDynamic: false });

  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: boxes.map((_, i) => fromCentre(graph.node(`${i}`))),
    labels: edges.map((edge) => fromCentre(graph.edge(edge))),
    waypoints: edges.map((edge, i) => {
      const points: Point[] = graph.edge(edge).points.slice(1, -1);
      return arrows[i].kind === 'extends' ? points.reverse() : points;
    }),
  };
}

/** A base class stands above those that extend it. */
function endsOf({ from, to, kind }: Arrow): { v: string; w: string } {
  return kind === 'extends' ? { v: `${to}`, w: `${from}` } : { v: `${from}`, w: `${to}` };
}

function fromCentre({ x = 0, y = 0, width, height }: Size & Partial<Point>): Rectangle {
  return { x: x - width / 2, y: y - height / 2, width, height };
}
