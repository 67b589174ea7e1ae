import fc from 'fast-check';
import { CalendarEventList } from '../../reference/engine/CalendarEventList';
import { ItemNotScheduledError } from '../../reference/engine/ItemNotScheduledError';
import { LinkedEventList } from '../../reference/engine/LinkedEventList';

function notesOf(list, first = 'firstNote', next = 'nextNote') {
  const notes: any[] = [];
  for (let note = list[first](); note !== null; note = list[next](note)) {
    notes.push(note);
  }
  return notes;
}

describe.each([
  ['linked', LinkedEventList],
  ['calendar', CalendarEventList],
])('the %s event list', (_name, listClass) => {
  const warn = jest.fn();
  const show = (list) =>
    notesOf(list)
      .map(({ who, when }) => `${who}${when}`)
      .join(' ');
  let list;
  let a;
  let b;
  let x;
  beforeEach(() => {
    warn.mockClear();
    list = new listClass(() => 1, warn);
    [a, b, x] = [
      ['a', 2],
      ['b', 4],
      ['x', 3],
    ].map(([who, when]) => list.createEventNote(who, 'e', when));
    list.insert(b);
    list.insert(a);
  });

  test.each([
    ['insert', () => list.insert(x), 'a2 x3 b4'],
    ['insertAsFirst', () => list.insertAsFirst(x), 'x1 a2 b4'],
    ['insertAsLast', () => list.insertAsLast(x), 'a2 b4 x4'],
    ['insertAfter', () => list.insertAfter(a, x), 'a2 x2 b4'],
    ['insertBefore', () => list.insertBefore(b, x), 'a2 x4 b4'],
    ['remove', () => list.remove(b), 'a2'],
    ['remove of an unscheduled note', () => list.remove(x), 'a2 b4'],
    ['removeFirst', () => list.removeFirst(), 'b4'],
  ])('%s', (_operation, act, expected) => {
    act();
    expect(show(list)).toBe(expected);
  });

  test('when empty, has no ends, removes nothing, and lets a last note keep its time', () => {
    [1, 2, 3].forEach(() => list.removeFirst());
    expect([list.isEmpty(), list.firstNote(), list.lastNote()]).toEqual([true, null, null]);
    list.insertAsLast(x);
    expect(show(list)).toBe('x3');
  });

  test('an unscheduled anchor changes nothing: insertAfter warns and insertBefore throws', () => {
    const anchor = list.createEventNote('y', 'e', 9);
    expect(list.insertAfter(anchor, x)).toBe(false);
    expect(warn).toHaveBeenCalledTimes(1);
    expect(() => list.insertBefore(anchor, x)).toThrow(ItemNotScheduledError);
    expect([show(list), x.when]).toEqual(['a2 b4', 3]);
    expect([list.nextNote(anchor), list.prevNote(anchor)]).toEqual([null, null]);
  });

  test("refuses a scheduled note, another list's note and a time that is no number", () => {
    const other = new listClass();
    const foreign = other.createEventNote('f', 'e', 1);
    for (const insert of ['insert', 'insertAsFirst', 'insertAsLast']) {
      expect(() => list[insert](b)).toThrow('already scheduled');
      expect(() => list[insert](foreign)).toThrow('another list');
    }
    other.insert(foreign);
    expect([list.remove(foreign), list.nextNote(foreign)]).toEqual([false, null]);
    expect(() => list.createEventNote('n', 'e', NaN)).toThrow(RangeError);
  });

  test('a caller cannot change the time of a scheduled note', () => {
    expect(() => (a.when = 9)).toThrow(TypeError);
    expect(() => a.moveTo(9)).toThrow('cannot change');
    expect(show(list)).toBe('a2 b4');
  });

  const spreads = {
    tied: fc.integer({ min: 0, max: 6 }),
    dense: fc.integer({ min: 0, max: 2000 }).map((n) => n / 7),
    extreme: fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => n + 0),
    subnormal: fc.integer({ min: 0, max: 99 }).map((n) => n * Number.MIN_VALUE),
  };
  const operations = [
    'insertAsFirst',
    'insertAsLast',
    'insertAfter',
    'insertBefore',
    'remove',
    'removeFirst',
    'neighbours',
    'ends',
    'reinsert',
  ];

  test.each(Object.entries(spreads))('behaves as a plain array does, with %s times', (_s, time) => {
    const step = fc.record({
      operation: fc.oneof(fc.constant('insert'), fc.constantFrom(...operations)),
      time,
      pick: fc.nat(),
    });
    const steps = fc.array(step, { minLength: 400, maxLength: 1200, size: 'max' });
    const property = fc.property(
      fc.array(time, { maxLength: 400, size: 'max' }),
      steps,
      (load, rest) => {
        const real = new listClass<number, null>(() => 3);
        const model: any[] = [];
        const loading = load.map((each) => ({ operation: 'insert', time: each, pick: 0 }));
        [...loading, ...rest].forEach((each, id) => applyToBoth(real, model, each, id));
        const ids = (notes) => notes.map(({ who, when }) => `${who} ${when}`).join();
        expect(ids(notesOf(real))).toBe(ids(model));
        expect(ids(notesOf(real, 'lastNote', 'prevNote').reverse())).toBe(ids(model));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
  });
});

/** The model holds each note beside the time that it should have. */
function applyToBoth(list, model, { operation, time, pick }, id) {
  const at = pick % Math.max(1, model.length);
  const picked = model[at];
  const fresh = list.createEventNote(id, null, time);
  const place = (index, when, note = fresh) =>
    model.splice(index, 0, { note, who: note.who, when });
  const inOrder = (when) => model.findLastIndex((entry) => entry.when <= when) + 1;
  const same = (notes, entries) =>
    expect(notes.map((note) => note?.who)).toEqual(entries.map((entry) => entry?.who));

  const actions = {
    insert: () => [list.insert(fresh), place(inOrder(time), time)],
    insertAsFirst: () => [list.insertAsFirst(fresh), place(0, Math.min(3, model[0]?.when ?? 3))],
    insertAsLast: () => [list.insertAsLast(fresh), place(model.length, model.at(-1)?.when ?? time)],
    insertAfter: () => picked && [list.insertAfter(picked.note, fresh), place(at + 1, picked.when)],
    insertBefore: () => picked && [list.insertBefore(picked.note, fresh), place(at, picked.when)],
    remove: () => picked && [list.remove(picked.note), model.splice(at, 1)],
    removeFirst: () => same([list.removeFirst()], [model.shift()]),
    neighbours: () =>
      picked &&
      same(
        [list.prevNote(picked.note), list.nextNote(picked.note)],
        [model[at - 1], model[at + 1]],
      ),
    ends: () => same([list.firstNote(), list.lastNote()], [model[0], model.at(-1)]),
    reinsert: () =>
      picked && [
        actions.remove(),
        list.insert(picked.note),
        place(inOrder(picked.when), picked.when, picked.note),
      ],
  };
  actions[operation]();
}
