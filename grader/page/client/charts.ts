import { h } from 'preact';
import { groupBy } from '../../collections/groupBy';
import type { StudentView } from '../view';
import { box, Node, section, span } from './dom';
import { PageProps } from './props';
import { linkTo } from './route';
import { bandOf, levelOf } from './selection';

interface Bar {
  readonly label: string;
  readonly size: number;
  readonly figure: string;
  readonly topic?: string;
}

export function charts({ view, route, list }: PageProps): Node {
  const chart = (heading: string, bars: readonly Bar[]): Node => {
    const longest = Math.max(1, ...bars.map(({ size }) => size));
    const draw = ({ label, size, figure, topic = '' }: Bar): Node =>
      h(
        'a',
        {
          class: `bar ${topic}`,
          href: linkTo({ tab: 'students', share: route.share, has: label }),
        },
        span('label', label),
        span('track', h('span', { style: { width: `${(100 * size) / longest}%` } })),
        span('figure', figure),
      );
    return section(heading, bars.length > 0 ? bars.map(draw) : h('p', { class: 'quiet' }, 'None.'));
  };

  const byScore = list.map(({ score }) => score).sort((a, b) => (b ?? -1) - (a ?? -1));
  const median = medianOf(byScore.filter((score) => score !== null));
  const byLevel = list.toSorted((a, b) => (b.level ?? -1) - (a.level ?? -1));
  const losses = pointsLost(list);

  return box(
    '',
    h(
      'p',
      { class: 'quiet' },
      median >= 0 && `The median is ${median}. `,
      'A bar leads to its students.',
    ),
    box(
      'charts',
      box(
        '',
        chart('Scores', counted(byScore.map((score) => bandOf(score, view)))),
        view.topLevel > 0 && chart('Design levels', counted(byLevel.map(levelOf))),
        chart(
          'Failing cases, by points lost (students)',
          losses.filter(({ topic }) => topic === 'case'),
        ),
      ),
      chart(
        'Findings, by points lost (students)',
        losses.filter(({ topic }) => topic !== 'case'),
      ),
    ),
  );
}

/** A bar for each label, as long as the number of times that it occurs. */
function counted(labels: readonly string[]): Bar[] {
  return groupBy(labels, String).map(([label, { length }]) => ({
    label,
    size: length,
    figure: String(length),
  }));
}

/** A bar for each mistake, the costliest first. */
function pointsLost(students: readonly StudentView[]): Bar[] {
  const losses = students.flatMap((student) => student.losses);
  return groupBy(losses, ({ title }) => title)
    .map(([label, all]): Bar => {
      const size = all.reduce((sum, { points }) => sum + points, 0);
      return { label, size, figure: `${Math.round(size)} (${all.length})`, topic: all[0].topic };
    })
    .sort((a, b) => b.size - a.size);
}

/** NaN for an empty list. */
function medianOf(sorted: readonly number[]): number {
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
