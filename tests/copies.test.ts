import { findCopies } from '../grader/copies/findCopies';
import { readProgram } from '../grader/copies/readProgram';
import { disguise, DISGUISES, Files, seeded } from './support/disguises';
import { edit } from './support/files';
import {
  BLIND_COPIES,
  CORPUS,
  corpusClass,
  entrant,
  Program,
  score,
  STARTER,
} from './support/plantedClass';

const programNamed = (name) => CORPUS.find((each) => each.name === name)!;
const WORK = programNamed('five-event-classes-chain-each-other').files;
const OTHERS = corpusClass(5).filter(({ files }) => files !== WORK);

const programs = (byName: Record<string, Files>) =>
  Object.entries(byName).map(([name, files]) => ({ name, files }));
const names = (pairs) => pairs.map(({ a, b }) => `${a} ${b}`);

async function compare(students: readonly Program[], options = {}) {
  const read = async (reading) => readProgram(reading);
  const defaults = { known: [], handedOut: [STARTER], arePartners: () => false, read };
  return (await findCopies(students.map(entrant), { ...defaults, ...options })).pairs;
}

describe('a disguise', () => {
  test.each(Object.keys(DISGUISES))('by %s is seen through', async (name) => {
    const [pair] = await compare(programs({ ann: WORK, bob: DISGUISES[name](WORK, seeded(1)) }));
    expect(pair.similarity).toBeGreaterThan(0.9);
  });

  test.each([
    ['a method that counts for nobody', 'this.count();', 'calls = 0; count() { this.calls++; }'],
    ['a method that does nothing', 'this.rest(time);', 'rest(time) {}'],
    ['a method that nothing calls', '', 'spare(list) { list.sort(); console.log(list[0]); }'],
    ['a field assigned to itself', 'this.waiting = this.waiting;', ''],
    ['a debugging message', 'console.error(this.waiting, time);', ''],
  ])('by %s changes nothing', async (_, statement, member) => {
    const server = edit(
      WORK['Server.ts'],
      'return time + 1.0;',
      `${statement} return time + 1; } ${member} unused() {`,
    );
    const [pair] = await compare(programs({ ann: WORK, bob: { ...WORK, 'Server.ts': server } }));
    expect(pair.similarity).toBe(1);
  });

  test('written without sight of the detector is found among independent programs', async () => {
    const { found, innocent } = score(await compare([...corpusClass(60), ...BLIND_COPIES]));
    expect(found).toBe(BLIND_COPIES.length);
    expect(innocent).toBeLessThanOrEqual(2);
  });
});

describe('the list', () => {
  test('is empty for nobody, for one student, and for independent work', async () => {
    expect(
      await Promise.all([[], OTHERS.slice(0, 1), OTHERS].map((each) => compare(each))),
    ).toEqual([[], [], []]);
  });

  test('has the most similar first, whatever the order of the class', async () => {
    const extended = { ...WORK, 'More.ts': 'console.log(process.argv[2].length * 3);' };
    const twin = { ...OTHERS[0], name: 'twin' };
    const students = [...OTHERS, twin, ...programs({ ann: WORK, bob: extended })];
    expect(names(await compare(students))).toEqual([`${OTHERS[0].name} twin`, 'ann bob']);
    expect(await compare([...students].reverse())).toEqual(await compare(students));
  });

  test('leaves out partners, but not a third student with their work', async () => {
    const arePartners = (a, b) => a !== 'cat' && b !== 'cat';
    const pairs = await compare(programs({ ann: WORK, bob: WORK, cat: WORK }), { arePartners });
    expect(names(pairs)).toEqual(['ann cat', 'bob cat']);
  });

  test('has known work second, and never beside other known work', async () => {
    const known = programs({ '2025': WORK, '2026': WORK }).map(entrant);
    expect(names(await compare(programs({ zoe: WORK }), { known }))).toEqual([
      'zoe 2025',
      'zoe 2026',
    ]);
  });

  test.each([
    [10, 0],
    [20, 0],
    [20, 15],
  ])('has all of a ring of %i beside %i others', async (size, others) => {
    const ring = Array.from({ length: size }, (_, i) => ({
      name: `ring${i}`,
      files: disguise(WORK, i),
    }));
    const pairs = await compare([...ring, ...corpusClass(others)]);
    expect(pairs.flatMap(({ a, b }) => [a, b])).toEqual(
      expect.arrayContaining(ring.map(({ name }) => name)),
    );
    expect(pairs.length).toBeLessThanOrEqual(3 * (size + 1));
  });

  test('leaves out what most of a class shares', async () => {
    expect(
      await compare(Array.from({ length: 35 }, (_, i) => ({ name: `${i}`, files: WORK }))),
    ).toEqual([]);
  });

  test.each([
    ['untouched', { 'LabOneA.ts': STARTER }],
    ['renamed and padded', disguise({ 'LabOneA.ts': STARTER }, 1)],
    ['split into files', programNamed('starter-split-into-files-with-constructors').files],
  ])('leaves out a starter that is %s', async (_, files) => {
    expect(await compare(programs({ ann: files, bob: files }))).toEqual([]);
  });

  test('leaves out provided files, even when they are renamed', async () => {
    const files = disguise(WORK, 2);
    const handedOut = Object.values(WORK);
    expect(await compare(programs({ ann: files, bob: files }), { handedOut })).toEqual([]);
  });
});

test('a match gives the lines of the same code in each program', async () => {
  const { 'Server.ts': server, ...rest } = WORK;
  const moved = { ...rest, 'Till.ts': '\n'.repeat(50) + server };
  const [{ matches }] = await compare(programs({ ann: WORK, bob: moved }));
  const inServer = matches.filter(({ a }) => a.file === 'Server.ts');
  expect(inServer.length).toBeGreaterThan(0);
  for (const { a, b } of inServer) {
    expect(b).toEqual({ file: 'Till.ts', from: a.from + 50, to: a.to + 50 });
  }
});

describe('a broken submission', () => {
  test.each([
    ['an empty file', ''],
    ['a syntax error', 'class { if ( => ` \u0000'],
    ['deep brackets', `x = ${'('.repeat(40_000)}`],
    ['a long chain', `x = 1${' + 1'.repeat(20_000)}`],
    ['updates within updates', `let a = []; ${'a['.repeat(60)}0${']++'.repeat(60)};`],
    ['names defined by each other', '{ const a = b, b = a; console.log(a); }'],
  ])('with %s still shows the copy beside it', async (_, text) => {
    const students = programs({ ann: WORK, bob: { ...WORK, 'Odd.ts': text }, cat: {}, dan: {} });
    expect(names(await compare(students))).toEqual(['ann bob']);
  });

  test('with 100 files of 100 kB still shows the copy among them', async () => {
    const filler = Array.from({ length: 100 }, (_, i) => [
      `${i}.ts`,
      `${'// filler\n'.repeat(9999)}`,
    ]);
    const bob = { ...Object.fromEntries(filler), ...WORK };
    expect(names(await compare(programs({ ann: WORK, bob })))).toEqual(['ann bob']);
  });

  test('with nothing to start it is compared whole', async () => {
    const { 'LabOneA.ts': _, ...classes } = WORK;
    expect(names(await compare(programs({ ann: classes, bob: classes })))).toEqual(['ann bob']);
  });
});
