import { h, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { box, Node, span } from './dom';
import { useKeys } from './keys';
import { pairsIn } from './pairs';
import { PageProps } from './props';
import { goTo, linkTo } from './route';
import { HELD_BACK, isDone, shareOf } from './selection';

/** The class can be split among this many TAs at most. */
const MOST_PARTS = 8;

export function header(props: PageProps): Node {
  const { view, route, desk } = props;
  const { share } = route;
  const searchBox = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => searchBox.current!.select() });

  const own = shareOf(view, route);
  const queued = own.filter(({ items }) => items.length > 0);
  const done = queued.filter(isDone).length;
  const held = own.filter(({ withheld }) => withheld !== null).length;
  const tab = (label: string, name: string | undefined, count?: number): Node =>
    h(
      'a',
      { 'href': linkTo({ tab: name, share }), 'aria-current': route.tab === name && 'page' },
      label,
      count !== undefined && span('count', count),
    );
  const { unsaved = [], by = '' } = desk?.status() ?? {};
  const saving = unsaved.length > 0 ? `${unsaved.length} not saved yet` : `Saved, as ${by}`;

  return h(
    'header',
    null,
    h('h1', null, view.title),
    h(
      'nav',
      null,
      tab('Queue', undefined, queued.length - done),
      tab('Students', 'students', own.length),
      tab('Charts', 'charts'),
      tab('Similar', 'similar', pairsIn(view, { share }).length),
    ),
    searchField(props, searchBox),
    shareChoice(props),
    box(
      'progress',
      h('progress', { 'value': done, 'max': queued.length || 1, 'aria-label': 'Queue done' }),
      span('quiet', `${done} of ${queued.length} done`),
      held > 0 &&
        h('a', { href: linkTo({ tab: 'students', share, has: HELD_BACK }) }, `${held} held back`),
      h('span', { role: 'status', class: unsaved.length > 0 ? 'unsaved' : 'quiet' }, [
        desk ? saving : 'Read-only',
      ]),
    ),
  );
}

function searchField({ route, list }: PageProps, field: RefObject<HTMLInputElement | null>): Node {
  const { share, search = '' } = route;
  const openBestFit = (): void => {
    const named = list.find(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
    goTo({ ...route, student: (named ?? list[0]).id });
    field.current!.blur();
  };
  return h('input', {
    'ref': field,
    'type': 'search',
    'placeholder': 'Search ( / )',
    'aria-label': 'Search names, findings and comments',
    'value': search,
    'onInput': () =>
      location.replace(linkTo({ tab: 'students', share, search: field.current!.value })),
    'onKeyDown': ({ key }: KeyboardEvent) => {
      if (key === 'Enter' && list.length > 0) {
        openBestFit();
      }
    },
  });
}

function shareChoice({ view, route }: PageProps): Node {
  const sections = [...new Set(view.students.map(({ section }) => section))].sort();
  const option = (value: string, label: string): Node => h('option', { value }, label);
  const splits = Array.from({ length: MOST_PARTS - 1 }, (_, i) => i + 2).flatMap((parts) =>
    Array.from({ length: parts }, (_, i) =>
      option(`${i + 1}/${parts}`, `Part ${i + 1} of ${parts}`),
    ),
  );
  return h(
    'select',
    {
      'aria-label': 'Your share of the class',
      'value': route.share ?? '',
      'onChange': ({ target }: Event) => {
        goTo({ tab: route.tab, share: (target as HTMLSelectElement).value });
        (target as HTMLSelectElement).blur();
      },
    },
    option('', 'Whole class'),
    sections.length > 1 && sections.map((name) => option(`section ${name}`, name || 'No section')),
    splits,
  );
}
