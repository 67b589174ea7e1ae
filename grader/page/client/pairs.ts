/** Similar submissions: the list, and one pair side by side. */
import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pair } from '../../copies/pair';
import type { ClassView } from '../view';
import { box, button, keyHint, Node, span, words } from './dom';
import { useKeys } from './keys';
import { PageProps } from './props';
import { goTo, linkTo, Route } from './route';
import { shareOf, ticksOn } from './selection';
import { source } from './source';
import { tickBox } from './tickBox';

type Work = ClassView['known'][number];

const CAUTION =
  'Alike is not copied: tutorials, tools and chance all make programs alike. ' +
  'This changes no mark, and no student sees it.';

export function pairsIn(view: ClassView, route: Route): Pair[] {
  const own = new Set(shareOf(view, route).map(({ id }) => id));
  return view.pairs.filter(({ a, b }) => own.has(a) || own.has(b));
}

export function workOf({ students, known }: ClassView, name: string): Work {
  return students.find(({ id }) => id === name) ?? known.find(({ id }) => id === name)!;
}

export function percentAlike({ similarity }: Pair): string {
  return `${Math.round(similarity * 100)}%`;
}

export function pairList({ view, route }: PageProps): Node {
  const pairs = pairsIn(view, route);
  useKeys({ j: pairs[0] && (() => goTo(routeToPair(pairs[0], route))) });
  return box(
    '',
    h('p', { class: 'quiet' }, pairs.length === 0 ? 'No two are much alike.' : CAUTION),
    view.uncompared.map((name) =>
      h('p', { class: 'banner' }, words(name), ' was too hard to read, and was not compared.'),
    ),
    pairs.map((pair) =>
      h(
        'a',
        {
          class: `queued ${isSeen(pair, view) ? 'done' : ''}`,
          href: linkTo(routeToPair(pair, route)),
        },
        span('stake', isSeen(pair, view) ? '✓' : percentAlike(pair)),
        span('who', words(workOf(view, pair.a).name)),
        span('who', words(workOf(view, pair.b).name)),
      ),
    ),
  );
}

export function pairPage({ view, route, desk, pair }: PageProps & { pair: Pair }): Node {
  const matches = pair.matches.toSorted((x, y) => y.a.to - y.a.from - (x.a.to - x.a.from));
  const [current, setCurrent] = useState(0);
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    for (const side of page.current!.querySelectorAll<HTMLElement>('.side')) {
      const first = side.querySelector<HTMLElement>('.picked');
      side.scrollTop = (first?.offsetTop ?? 0) - side.clientHeight / 4;
    }
  }, [current]);

  const pairs = pairsIn(view, route);
  const open = (by: number): void =>
    goTo(routeToPair(pairs[pairs.indexOf(pair) + by] ?? pair, route));
  const step = (by: number): void => setCurrent((current + by + matches.length) % matches.length);
  useKeys({
    j: () => open(1),
    k: () => open(-1),
    n: () => step(1),
    p: () => step(-1),
    Escape: () => goTo({ tab: 'similar', share: route.share }),
  });

  const side = (which: 'a' | 'b'): Node => {
    const { id, name, files } = workOf(view, pair[which]);
    const isStudent = view.students.some((each) => each.id === id);
    const href = linkTo({ tab: 'students', share: route.share, student: id });
    const shown = files.map((file) => {
      const matchesAt = (line: number): number[] =>
        [...matches.keys()].filter((i) => {
          const part = matches[i][which];
          return part.file === file.name && part.from <= line && line <= part.to;
        });
      const classOf = (line: number): string => {
        const here = matchesAt(line);
        if (here.length === 0) {
          return '';
        }
        return here.includes(current) ? 'alike picked' : 'alike';
      };
      return h(source, {
        file,
        classOf,
        onPick: (line) => setCurrent(matchesAt(line)[0] ?? current),
      });
    });
    return box(
      '',
      h('h2', null, isStudent ? h('a', { href }, words(name)) : words(name)),
      box('side', shown),
    );
  };
  const first = view.students.find(({ id }) => id === pair.a)!;
  return h(
    'main',
    { class: 'pair', ref: page },
    box(
      'toolbar',
      h('h2', null, `${percentAlike(pair)} alike`),
      span('quiet', `Part ${current + 1} of ${matches.length}`),
      button(['Next part ', keyHint('n')], () => step(1)),
      button(['Next pair ', keyHint('j')], () => open(1)),
      tickBox(first, itemOf(pair, view), desk, isSeen(pair, view) ? 'ticked' : 'open', [
        'Looked at',
      ]),
    ),
    h('p', { class: 'quiet' }, CAUTION),
    box('sides', side('a'), side('b')),
  );
}

export function routeToPair({ a, b }: Pair, { share }: Route): Route {
  return { tab: 'similar', share, student: a, beside: b };
}

/** The tick is on the first student, and reopens when either's work changes. */
function itemOf({ b }: Pair, view: ClassView): string {
  return `similar ${b} ${workOf(view, b).workId}`;
}

function isSeen(pair: Pair, view: ClassView): boolean {
  const first = view.students.find(({ id }) => id === pair.a)!;
  return ticksOn(first, itemOf(pair, view)).length > 0;
}
