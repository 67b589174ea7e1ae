import { launchBrowser } from '../support/browser';
import { corpus } from '../support/corpus';
import { built, observer } from '../support/designs';

const { drawSvg } = built('drawing/svg');

/** Shrunk to a column of 900 pixels, the widest picture still has text of 9 pixels. */
const WIDEST = 1200;
const TALLEST = 1400;
const MOST_BYTES = 2500;

/** Runs in the browser, so that text is measured in a real font. */
function flawsIn(svg) {
  const edgesOf = (each) => each.getBoundingClientRect();
  const isWithin = (inner, outer) =>
    inner.left >= outer.left &&
    inner.right <= outer.right &&
    inner.top >= outer.top &&
    inner.bottom <= outer.bottom;
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  const flaws: string[] = [];
  const panels = [...svg.querySelectorAll('.lk-box, .lk-label')];
  const frames = panels.map((panel) => edgesOf(panel.querySelector('rect')));
  const legend = edgesOf(svg.querySelector('.lk-legend'));
  panels.forEach((panel, i) => {
    if ([...frames.slice(0, i), legend].some((other) => overlap(frames[i], other))) {
      flaws.push(`${panel.textContent} overlaps another`);
    }
    if (![...panel.querySelectorAll('text')].every((text) => isWithin(edgesOf(text), frames[i]))) {
      flaws.push(`${panel.textContent} overflows`);
    }
  });
  if (![...frames, legend].every((each) => isWithin(each, edgesOf(svg)))) {
    flaws.push('something is cut off');
  }

  for (const line of svg.querySelectorAll('.lk-line')) {
    const matrix = line.getScreenCTM();
    const points = Array.from({ length: line.getTotalLength() / 12 }, (_, i) =>
      line.getPointAtLength(3 + i * 12).matrixTransform(matrix),
    );
    const crossed = panels.filter((_, i) =>
      points.some(({ x, y }) => overlap({ left: x, right: x, top: y, bottom: y }, frames[i])),
    );
    // An arrow passes behind its own label.
    if (crossed.length > 1 || crossed[0]?.matches('.lk-box')) {
      flaws.push(`an arrow crosses ${crossed.map((each) => each.textContent)}`);
    }
  }
  return flaws;
}

test('every program in the corpus has a readable picture, with all its findings', async () => {
  const { designOf } = observer();
  const browser = await launchBrowser();
  const flaws: string[] = [];
  const queue = corpus();
  const work = async () => {
    const page = await browser.newPage();
    for (let each = queue.pop(); each !== undefined; each = queue.pop()) {
      const { diagram, findings } = await designOf(each.files);
      const svg = drawSvg(diagram);
      const [, width, height] = svg.match(/viewBox="0 0 (\d+) (\d+)"/).map(Number);
      const flags = [...diagram.boxes, ...diagram.arrows].flatMap((part) => part.flags ?? []);
      await page.$eval('body', (body, markup) => (body.innerHTML = markup), svg);
      const found = [
        ...(await page.$eval('svg', flawsIn)),
        !(width <= WIDEST && height <= TALLEST) && `it is ${width} by ${height}`,
        JSON.stringify(diagram).length > MOST_BYTES && 'it takes too much room to save',
        flags.reduce((sum, { count }) => sum + count, 0) !== findings.length && 'a finding is lost',
      ];
      flaws.push(...found.filter(Boolean).map((flaw) => `${each.name}: ${flaw}`));
    }
  };
  await Promise.all([work(), work()]).finally(() => browser.close());
  expect(flaws).toEqual([]);
}, 900_000);
