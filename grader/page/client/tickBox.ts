import { h } from 'preact';
import type { StudentView } from '../view';
import { Connection, withdrawalOf } from './Connection';
import { Node, span } from './dom';
import { ticksOn } from './selection';

export function tickBox(
  student: StudentView,
  item: string,
  desk: Connection | null,
  state: StudentView['items'][number]['state'],
  label: readonly (Node | string)[],
): Node {
  const ticks = ticksOn(student, item);
  const toggle = (): void =>
    ticks.length === 0
      ? desk!.add(student, { kind: 'tick', item })
      : desk!.add(student, ...ticks.map(withdrawalOf));
  return h(
    'label',
    { class: `item ${state}` },
    h('input', {
      type: 'checkbox',
      checked: state === 'ticked' || state === 'settled',
      disabled: desk === null || state === 'blocking' || state === 'settled',
      onChange: toggle,
    }),
    span(
      '',
      label,
      ticks.length > 0 && span('quiet', ` (${ticks.map(({ by }) => by).join(', ')})`),
    ),
  );
}
