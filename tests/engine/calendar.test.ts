import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { CalendarEventList } from '../../reference/engine/CalendarEventList';
import { Note } from '../../reference/engine/Note';

let list;
let now;
let random: () => number;
beforeEach(() => {
  const generator = xoroshiro128plus(7);
  random = () => uniformFloat64(generator);
  now = 0;
  list = new CalendarEventList(() => now);
});

function insert(time: number) {
  const note = list.createEventNote(null, null, time);
  list.insert(note);
  return note;
}

function repeat<T>(count: number, act: (i: number) => T): T[] {
  return Array.from({ length: count }, (_, i) => act(i));
}

describe.each([100, 6000])('a calendar of %i notes, as time passes', (size) => {
  const delays = {
    exponential: () => -Math.log(1 - random()),
    tied: () => Math.floor(4 * random()),
    bunched: () => (random() < 0.9 ? random() / 10 : 1000 + random()),
    'heavy-tailed': () => (1 - random()) ** -4,
  };

  test.each(Object.entries(delays))('keeps the order of an array, with %s delays', (_d, delay) => {
    const model: any[] = [];
    const schedule = () => {
      const note = insert(now + delay());
      model.splice(model.findLastIndex(({ when }) => when <= note.when) + 1, 0, note);
    };
    const pick = () => Math.floor(random() * model.length);
    repeat(size, schedule);
    const agreed = repeat(20_000, (step) => {
      const first = list.removeFirst();
      now = first.when;
      const wasFirst = first === model.shift();
      schedule();
      if (step % 5 === 0) {
        // The same note goes elsewhere, and may still be a bookmark where it was.
        const [moved] = model.splice(pick(), 1);
        const at = pick();
        list.remove(moved);
        list.insertBefore(model[at], moved);
        model.splice(at, 0, moved);
      }
      const at = pick();
      return wasFirst && (step % 50 > 0 || list.nextNote(model[at]) === (model[at + 1] ?? null));
    });
    expect(agreed.indexOf(false)).toBe(-1);
    expect(model.findIndex((note) => note !== list.removeFirst())).toBe(-1);
    expect(list.isEmpty()).toBe(true);
  });
});

describe('the work for each note stays small', () => {
  const SIZE = 20_000;
  const loads = {
    'a ticker ahead of a distant crowd': () => {
      repeat(SIZE, () => insert(1e9 + random()));
      insert(0);
      repeat(SIZE, () => insert(list.removeFirst().when + 1));
    },
    'bursts on either side of many ties': () => {
      repeat(SIZE, () => insert(0));
      repeat(SIZE / 200, (burst) => {
        const notes = repeat(200, () => insert((burst % 2 === 0 ? 1 : -1) * random()));
        notes.forEach((note) => list.nextNote(note));
        notes.forEach((note) => list.remove(note));
      });
    },
    'roughly rising times, read at the back': () =>
      repeat(SIZE, (i) => [insert(i + 500 * random()), list.lastNote()]),
    'roughly falling times, read at the front': () =>
      repeat(SIZE, (i) => [insert(-i - 500 * random()), list.firstNote()]),
    'times that close in from both sides': () =>
      repeat(SIZE, (i) => list.nextNote(insert((-1) ** i / (i + 1)))),
    'times of every magnitude': () => repeat(SIZE, () => insert(2 ** (200 * random() - 100))),
    'the smallest times there are': () =>
      repeat(SIZE, () => insert(Math.floor(SIZE * random()) * Number.MIN_VALUE)),
  };

  // Counting looks at a note's time measures work without a clock. Linear work would be thousands.
  test.each(Object.entries(loads))('with %s', (_name, load) => {
    const when = Object.getOwnPropertyDescriptor(Note.prototype, 'when')!;
    let looks = 0;
    Object.defineProperty(Note.prototype, 'when', {
      get() {
        looks++;
        return when.get!.call(this);
      },
    });
    try {
      load();
      while (list.removeFirst() !== null) {
        continue;
      }
    } finally {
      Object.defineProperty(Note.prototype, 'when', when);
    }
    expect(looks / SIZE).toBeLessThan(300);
  });
});
