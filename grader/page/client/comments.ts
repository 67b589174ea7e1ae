import { h } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlacedComment } from '../../review/comments';
import { LONGEST_STAFF_TEXT } from '../../text/limits';
import type { ClassView } from '../view';
import { withdrawalOf } from './Connection';
import { box, button, Node, span, words } from './dom';
import { StudentProps } from './props';

/** A comment that can be used again. `key` is empty for one that has no key. */
export interface Phrase {
  readonly key: string;
  readonly text: string;
}

const KEYS = '123456789';

/** All that this TA has written since the page opened, removed or not, so that no key moves. */
const own = new Set<string>();

/** A TA's own come first, in the order written. */
export function reusable({ students }: ClassView, by: string): Phrase[] {
  const all = students
    .flatMap(({ entries }) => entries)
    .filter((entry) => entry.kind === 'comment')
    .sort((a, b) => a.at.localeCompare(b.at));
  all.filter((entry) => entry.by === by).forEach(({ text }) => own.add(text));
  const inUse = new Set(all.map(({ text }) => text));
  return [...new Set([...own, ...inUse])]
    .map((text, i) => ({ key: own.has(text) ? (KEYS[i] ?? '') : '', text }))
    .filter(({ text }) => inUse.has(text));
}

export function commentCard(comment: PlacedComment, { student, desk }: StudentProps): Node {
  const { id, text, file, line, code, isOnEarlierWork } = comment;
  return box(
    'remark comment',
    h('p', { dir: 'auto' }, text),
    span('quiet', words(student.entries.find((entry) => entry.id === id)!.by)),
    isOnEarlierWork && span('flag', 'written on earlier work'),
    line === null && h('code', null, words(file), `: ${code}`),
    desk && button('Remove', () => desk.add(student, withdrawalOf(comment)), 'small'),
  );
}

interface FormProps {
  readonly phrases: readonly Phrase[];
  onSave(text: string): void;
  onCancel(): void;
}

export function commentForm({ phrases, onSave, onCancel }: FormProps): Node {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current!.focus(), []);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    onSave(field.current!.value);
  };
  return h(
    'form',
    { class: 'remark comment', onSubmit },
    textField('Comment for the student', { ref: field, list: 'phrases' }),
    h(
      'datalist',
      { id: 'phrases' },
      phrases.map(({ text }) => h('option', { value: text })),
    ),
    h('button', { class: 'primary' }, 'Save'),
    button('Cancel', onCancel),
  );
}

export function textField(label: string, more: object = {}): Node {
  return h('input', {
    'name': 'text',
    'aria-label': label,
    'placeholder': label,
    'dir': 'auto',
    'required': true,
    'pattern': '.*\\S.*',
    'maxLength': LONGEST_STAFF_TEXT,
    'autocomplete': 'off',
    ...more,
  });
}
