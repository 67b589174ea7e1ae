import { buildSync } from 'esbuild';
import path from 'node:path';
import vm from 'node:vm';
import { built, observer } from './support/designs';
import { filesIn, read, ROOT, write } from './support/files';

const { drawSvg } = built('drawing/svg');
const { drawMermaid } = built('drawing/mermaid');
const { designOf } = observer();

const BEFORE = 'level-1/bean-server-steered-by-setters';
const AFTER = 'level-3/simulator-books-the-servers-verdict';

const diagramOf = async (name) => (await designOf(filesIn(`tests/corpus/${name}`))).diagram;
const boxOf = ({ boxes }, name) => boxes.find((box) => box.name === name);
const arrowOf = ({ boxes, arrows }, from, to) =>
  arrows.find((arrow) => boxes[arrow.from].name === from && boxes[arrow.to].name === to);

/** A program that gives no right answer, which is enough to be drawn. */
const programWith = (classes, main) => ({
  'LabOneA.ts': `${classes}\nclass LabOneA { static main() { ${main} } }\nLabOneA.main();`,
});

test.each([
  ['docs/design-before.svg', BEFORE],
  ['docs/design-after.svg', AFTER],
])('%s is what the code draws', async (file, name) => {
  const svg = drawSvg(await diagramOf(name));
  if (process.env.REDRAW) {
    write(ROOT, { [file]: svg });
  }
  expect(read(file)).toBe(svg);
});

test('a call tells if it changes something, and asks if it only answers', async () => {
  const classes = `
    class Coin { readonly worth = 1; }
    class Purse {
      #spent = 0;
      coins: Coin[] = [];
      add(coin) { this.coins.push(coin); return true; }
      total() {
        let sum = this.#spent;
        for (const coin of this.coins) sum += coin.worth;
        return sum;
      }
    }
    class Wallet extends Purse { owner = 'me'; }`;
  const main =
    'const w = new Wallet(); w.add(new Coin()); w.owner = "you"; console.log(w.total());';
  const { diagram } = await designOf(programWith(classes, main));
  expect(arrowOf(diagram, 'LabOneA', 'Purse')).toMatchObject({ tells: ['add'], asks: ['total'] });
  expect(arrowOf(diagram, 'Purse', 'Coin')).toMatchObject({ kind: 'asks', asks: ['worth'] });
  expect(arrowOf(diagram, 'Wallet', 'Purse').kind).toBe('extends');
  expect(arrowOf(diagram, 'LabOneA', 'Wallet')).toMatchObject({
    writes: ['owner'],
    flags: [{ rule: 'outside-write', count: 1 }],
  });
  expect(boxOf(diagram, 'Purse').holds).toEqual(['coins: [Coin]', expect.stringMatching(/spent/)]);
  expect(boxOf(diagram, 'Wallet').holds).toEqual(['owner']);
});

test('a finding lies on its arrow, or on its box if it is about one class', async () => {
  const before = await diagramOf(BEFORE);
  expect(arrowOf(before, 'Simulator', 'Server').flags[0].rule).toBe('bare-setter');
  expect(boxOf(before, 'Simulator')).toMatchObject({ runsLoop: true, decides: expect.any(Array) });
  const starter = await diagramOf('level-0/starter-plus-identity-method');
  expect(starter.boxes[0].flags[0].rule).toBe('no-methods');
});

test('a class that follows a verdict does not decide', async () => {
  const { boxes } = await diagramOf(AFTER);
  expect(boxes.filter(({ decides }) => decides).map(({ name }) => name)).toEqual(['Server']);
  expect(boxOf({ boxes }, 'Server').holds).toEqual(['current: Customer', 'next: Customer']);
});

test('a call that reaches several subclasses points at their base', async () => {
  const diagram = await diagramOf('level-3/five-event-classes-chain-each-other');
  expect(arrowOf(diagram, 'Simulator', 'Event').tells).toEqual(['next']);
  expect(arrowOf(diagram, 'Simulator', 'ArriveEvent')).toBeUndefined();
});

test('provided classes share one box', async () => {
  const program = 'tests/fixtures/series/2a/level-2/shop-extends-time-server-and-decides';
  const { diagram } = await observer(path.join(ROOT, 'labs/2a')).designOf(filesIn(program));
  expect(diagram.boxes.filter(({ kind }) => kind === 'provided')).toHaveLength(1);
  expect(arrowOf(diagram, 'Shop', 'provided code')).toBeDefined();
  expect(diagram.arrows.flatMap((arrow) => arrow.extends ?? [])).toContain('TimeServer');
});

test('a huge program is folded, and keeps its busiest class', async () => {
  const names = Array.from({ length: 150 }, (_, i) => `C${i}${'x'.repeat(200)}`);
  const classes = names.map((name) => `class ${name} { go(hub) { hub.note(); } }`).join('\n');
  const hub = 'class Hub { n = 0; note() { this["f" + this.n++] = 1; } }';
  const calls = names.map((name) => `new ${name}().go(hub);`).join('\n');
  const { diagram } = await designOf(programWith(classes + hub, `const hub = new Hub(); ${calls}`));
  expect(diagram.boxes).toHaveLength(11);
  expect(diagram.boxes.at(-1)).toMatchObject({ kind: 'folded', name: '142 more classes' });
  expect(boxOf(diagram, 'Hub').holds.at(-1)).toBe(144);
  expect(JSON.stringify(diagram).length).toBeLessThan(3000);
});

test('a picture says how many arrows it leaves out', async () => {
  const names = ['A', 'B', 'C', 'D', 'E', 'F'];
  const greetings = names.map((_, i) => `all[${i}].hear();`).join('\n');
  const classes = names.map((name) => `class ${name} { hear() {} greet(all) { ${greetings} } }`);
  const main = `const all = [${names.map((name) => `new ${name}()`)}];
    ${names.map((_, i) => `all[${i}].greet(all);`).join('\n')}`;
  const { diagram } = await designOf(programWith(classes.join('\n'), main));
  // Each of the seven classes tells each of the six, but for itself.
  expect([diagram.arrows.length, diagram.arrowsLeftOut]).toEqual([24, 36 - 24]);
  for (const draw of [drawSvg, drawMermaid]) {
    expect(draw(diagram)).toContain('12 more arrows are left out');
    expect(draw({ ...diagram, arrowsLeftOut: 1 })).toContain('1 more arrow is left out');
    expect(draw({ ...diagram, arrowsLeftOut: undefined })).not.toContain('left out');
  }
});

test('a run that was not observed has no diagram', async () => {
  expect(await designOf({ 'LabOneA.ts': 'throw 1;' })).not.toHaveProperty('diagram');
});

test('names stay text', async () => {
  const name = '<i a="b">&`$$\u001b\n|%%{x}';
  const key = JSON.stringify(name);
  const classes = `class A { ${key}() { this[${key} + 1] = 1; } }`;
  const { diagram } = await designOf(programWith(classes, `new A()[${key}]();`));
  expect(JSON.stringify(diagram)).toContain('<U+001B>');
  expect(drawSvg(diagram)).toContain('&#60;i a=&#34;b&#34;&#62;&#38;');
  expect(drawSvg(diagram)).not.toMatch(/<i |<U|\x1b/);
  expect(drawMermaid(diagram)).toContain('#60;i a#61;#34;b#34;#62;#38;#96;#36;#36;');
  expect(drawMermaid({ boxes: [{ name: 'direction LR', kind: 'main' }], arrows: [] })).toBe(
    'flowchart TD\n  b0("<b>direction#32;LR</b>")\n',
  );
});

test('a picture styles nothing outside itself, and is the same from a browser bundle', async () => {
  const diagram = await diagramOf(BEFORE);
  const svg = drawSvg(diagram);
  const selectors = svg.match(/<style>(.*)<\/style>/s)[1].match(/[^{},\n]+(?=[^{}\n]*\{)/g);
  expect(selectors.filter((each) => !/^(\.lk-diagram\b|@media)/.test(each))).toEqual([]);
  expect(svg).not.toMatch(/<script|href|url\(| id=/);

  const entryPoints = [path.join(ROOT, 'grader/drawing/svg.ts')];
  const bundle = buildSync({ entryPoints, bundle: true, write: false, globalName: 'drawing' });
  const code = `${bundle.outputFiles[0].text}; drawing.drawSvg(diagram)`;
  expect(vm.runInNewContext(code, { diagram, structuredClone })).toBe(svg);
});
