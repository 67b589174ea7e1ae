/** A student's mark, what needs a human, and the ways to change it. */
import { h } from 'preact';
import { groupBy } from '../../collections/groupBy';
import { changeForm, entryList } from './changes';
import { Phrase } from './comments';
import { box, button, keyHint, Node, section, span, words } from './dom';
import { percentAlike, routeToPair, workOf } from './pairs';
import { StudentProps } from './props';
import { linkTo } from './route';
import { Place } from './source';
import { tickBox } from './tickBox';

interface Props extends StudentProps {
  readonly phrases: readonly Phrase[];
  readonly onPhrase: ((text: string) => void) | undefined;
  show(place: Place): void;
}

export function markPanel(props: Props): Node {
  const { view, route, desk, student, phrases, onPhrase, show } = props;
  const { score, graderScore, withheld, parts, items, remarks } = student;
  const pairs = view.pairs.filter(({ a, b }) => a === student.id || b === student.id);
  return h(
    'aside',
    null,
    box(
      'score',
      h('b', null, score ?? 'No mark'),
      score !== null && span('quiet', `/${view.maxScore}`),
      score !== graderScore && span('quiet', ` The grader gave ${graderScore ?? 'no mark'}.`),
    ),
    parts.map(({ name, points, detail }) =>
      box('part', span('', name), span('', points), span('quiet', words(detail))),
    ),
    withheld && h('p', { class: 'banner' }, `Not for the gradebook yet. ${withheld}`),
    items.length > 0 &&
      section(
        'Needs a human',
        items.map(({ key, title, detail, state }) =>
          tickBox(student, key, desk, state, [h('b', null, title), ' ', words(detail)]),
        ),
      ),
    remarks.length > 0 &&
      section(
        'Findings',
        box(
          'index',
          groupBy(remarks, ({ title }) => title).map(([title, all]) =>
            button([title, span('count', all.length)], () => show(all[0]), `chip ${all[0].topic}`),
          ),
        ),
      ),
    section('From the staff', entryList(props), desk && h(changeForm, props)),
    phrases.length > 0 &&
      section(
        'Use a comment again',
        phrases.map(({ key, text }) =>
          button([key && keyHint(key), words(text)], () => onPhrase?.(text), 'phrase'),
        ),
      ),
    pairs.length > 0 &&
      section(
        'Similar work',
        pairs.map((pair) => {
          const href = linkTo(routeToPair(pair, route));
          const other = workOf(view, pair.a === student.id ? pair.b : pair.a);
          return box('', h('a', { href }, words(other.name)), ` ${percentAlike(pair)}`);
        }),
      ),
  );
}
