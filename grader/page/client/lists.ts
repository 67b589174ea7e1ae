/** The queue, and the table of all students. */
import { h } from 'preact';
import type { StudentView } from '../view';
import { box, Node, span, words } from './dom';
import { useKeys } from './keys';
import { PageProps } from './props';
import { goTo, linkTo, Route } from './route';
import { COLUMNS, isDone, stakeOf } from './selection';

export function queue({ view, route, list }: PageProps): Node {
  const first = list.find((each) => !isDone(each)) ?? list[0];
  useKeys({ j: first && (() => goTo({ ...route, student: first.id })) });
  const row = (student: StudentView): Node =>
    h(
      'a',
      { class: `queued ${isDone(student) ? 'done' : ''}`, href: linkFor(student, route) },
      span('stake', isDone(student) ? '✓' : stakeOf(student)),
      span('who', words(student.name)),
      box(
        'why',
        student.items.map(({ title, detail }) => box('', h('b', null, title), ' ', words(detail))),
      ),
    );
  return box(
    '',
    h('p', { class: 'quiet' }, [
      list.length === 0
        ? 'Nothing here needs a human.'
        : 'What needs a human, with the most points at stake first. Press j to start.',
    ]),
    list.map(row),
    view.strays.length > 0 &&
      h(
        'details',
        null,
        h('summary', null, `Files that belong to no student (${view.strays.length})`),
        view.strays.map((file) => box('quiet', words(file))),
      ),
  );
}

export function studentTable({ route, list }: PageProps): Node {
  useKeys({ j: list[0] && (() => goTo({ ...route, student: list[0].id })) });
  const heading = (name: string): Node => {
    const order = { [name]: 'ascending', [`-${name}`]: 'descending' }[route.sort ?? ''];
    const sort = route.sort === name ? `-${name}` : name;
    const link = h('a', { href: linkTo({ ...route, sort }) }, name);
    return h('th', { 'aria-sort': order as 'ascending' }, link);
  };
  const row = (student: StudentView): Node =>
    h(
      'tr',
      { key: student.id },
      h(
        'td',
        null,
        h('a', { href: linkFor(student, route) }, words(student.name)),
        span('quiet', ' ', words(student.otherNames)),
      ),
      Object.values(COLUMNS)
        .slice(1)
        .map((valueOf) => h('td', null, valueOf(student))),
      h('td', { class: 'notes' }, notesOn(student)),
    );
  return box(
    '',
    route.has &&
      h(
        'p',
        null,
        span('chip', route.has),
        ` ${list.length} of the class. `,
        h('a', { href: linkTo({ ...route, has: undefined }) }, 'Show all'),
      ),
    h(
      'table',
      { class: 'students' },
      h(
        'thead',
        null,
        h('tr', null, Object.keys(COLUMNS).map(heading), h('th', { class: 'notes' })),
      ),
      h('tbody', null, list.map(row)),
    ),
    list.length === 0 && h('p', { class: 'quiet' }, 'Nobody fits.'),
  );
}

function linkFor({ id }: StudentView, route: Route): string {
  return linkTo({ ...route, student: id });
}

function notesOn(student: StudentView): string {
  const { items, score, graderScore, comments } = student;
  return [
    ...(isDone(student) ? ['✓'] : new Set(items.map(({ title }) => title))),
    ...(score === graderScore ? [] : [`the grader gave ${graderScore ?? 'no mark'}`]),
    ...(comments.length === 0 ? [] : ['commented']),
  ].join(', ');
}
