import { Diagram } from '../design/diagram/diagram';
import { layOut } from './layout';
import { drawLegend } from './legend';
import { element, escaped, rounded } from './markup';
import { routesOf } from './routes';
import { drawArrow, drawBox, drawLabel } from './shapes';
import { SCOPE, STYLE } from './style';

const MARGIN = 16;

/** Leaves room for the legend under a picture of one or two boxes. */
const NARROWEST = 360;

/** A picture that needs nothing else: it can be saved as a file, or put inside a page. */
export function drawSvg(diagram: Diagram): string {
  const { boxes, arrows } = diagram;
  const layout = layOut(diagram);
  const routes = routesOf(arrows, layout);
  const inner = Math.ceil(Math.max(layout.width, NARROWEST));
  const legend = drawLegend(diagram, inner);
  const legendTop = Math.ceil(layout.height) + 2 * MARGIN;
  const width = inner + 2 * MARGIN;
  const height = legendTop + legend.height + MARGIN / 2;

  const picture = [
    ...arrows.map((arrow, i) => drawArrow(arrow, routes[i])),
    ...arrows.map((arrow, i) => drawLabel(arrow, layout.labels[i], layout.hasNarrowLabels)),
    ...boxes.map((box, i) => drawBox(box, layout.boxes[i])),
  ].filter(Boolean);
  const left = rounded((width - layout.width) / 2);
  const parts = [
    element('title', {}, escaped(`The design of ${boxes[0].name}, as it ran`)),
    element('style', {}, STYLE),
    element('rect', { class: 'lk-paper', width, height, rx: 8 }),
    element('g', { transform: `translate(${left} ${MARGIN})` }, picture.join('\n')),
    element(
      'g',
      { class: 'lk-legend', transform: `translate(${MARGIN} ${legendTop})` },
      legend.markup,
    ),
  ];
  const frame = { width, height, viewBox: `0 0 ${width} ${height}` };
  const attributes = { xmlns: 'http://www.w3.org/2000/svg', class: SCOPE, role: 'img', ...frame };
  return `${element('svg', attributes, parts.join('\n'))}\n`;
}
