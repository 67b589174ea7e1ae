/** Levels, points, scores and notes: those that stand, and the form for a new one. */
import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Entry, SignedEntry } from '../../review/entries';
import { toNumber } from '../../table/toNumber';
import { textField } from './comments';
import { withdrawalOf } from './Connection';
import { box, button, Node, span, words } from './dom';
import { StudentProps } from './props';
import { mayDropDraft } from './route';

const CHANGES = { level: 'Level', points: 'Points', score: 'Score', note: 'Private note' };

type ChangeKind = keyof typeof CHANGES;

export function entryList({ student, desk }: StudentProps): Node {
  const savedEntry = (entry: SignedEntry): Node =>
    box(
      'entry',
      describe(entry),
      span('quiet', words(entry.by)),
      entry.workId !== student.workId && span('flag', 'on earlier work'),
      desk && button('Remove', () => desk.add(student, withdrawalOf(entry)), 'small'),
    );
  const unsaved = desk?.status().unsaved.filter((entry) => entry.student === student.id) ?? [];
  return box(
    '',
    student.overrides.map((text) => box('entry', words(text), span('quiet', 'overrides.csv'))),
    student.entries.filter(({ kind }) => kind in CHANGES).map(savedEntry),
    unsaved.map(
      (entry) => 'text' in entry && box('entry', describe(entry), span('flag', 'not saved yet')),
    ),
  );
}

function describe(entry: Entry): Node[] {
  if (!('text' in entry)) {
    return [];
  }
  const name = entry.kind === 'comment' ? 'Comment' : CHANGES[entry.kind];
  return [h('b', null, name, 'amount' in entry && ` ${entry.amount}`), words(entry.text)];
}

export function changeForm({ view, student, desk }: StudentProps): Node {
  const hasLevel = view.topLevel > 0 && student.status === 'graded';
  const kinds = (Object.keys(CHANGES) as ChangeKind[]).filter(
    (each) => hasLevel || each !== 'level',
  );
  const [kind, setKind] = useState(kinds[0]);
  const most = kind === 'level' ? view.topLevel : view.maxScore;
  const least = kind === 'points' ? -most : 0;

  // Each click on a kind, even the chosen one, puts the cursor in the first field.
  const [clicks, setClicks] = useState(0);
  const fields = useRef<HTMLFormElement>(null);
  const choose = (chosen: ChangeKind): void => {
    const keepsWords = (chosen === 'note') === (kind === 'note');
    if (keepsWords || mayDropDraft('form.change')) {
      setKind(chosen);
      setClicks(clicks + 1);
    }
  };
  useLayoutEffect(() => {
    if (clicks > 0) {
      fields.current!.querySelector('input')!.focus();
    }
  }, [clicks]);

  // A rerun may replace the work while a TA types. Their words are about what they had read.
  const begunOn = useRef(student);
  const inputs = [...(fields.current?.querySelectorAll('input') ?? [])];
  if (inputs.every(({ value }) => value === '')) {
    begunOn.current = student;
  }

  // A field of type "number" drops a decimal comma, and so makes -25 of -2,5.
  const checkAmount = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const amount = toNumber(field.value);
    const isSound =
      amount >= least && amount <= most && (kind !== 'level' || Number.isInteger(amount));
    field.setCustomValidity(
      isSound ? '' : `Give a number from ${least} to ${most}, in the digits 0 to 9.`,
    );
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const { amount, text } = Object.fromEntries(new FormData(form)) as Record<string, string>;
    // A TA's new level or score replaces their own earlier one. Another's shows as a conflict.
    const { by, unsaved } = desk!.status();
    const replaced = [...student.entries.filter((entry) => entry.by === by), ...unsaved]
      .filter((entry) => entry.student === student.id && entry.kind === kind)
      .filter(() => kind === 'level' || kind === 'score');
    const { graderScore } = begunOn.current;
    desk!.add(
      begunOn.current,
      kind === 'note' ? { kind, text } : { kind, amount: toNumber(amount), text, graderScore },
      ...replaced.map(withdrawalOf),
    );
    form.reset();
    // The cursor stays here, or else the next note's first letters would be taken for shortcuts.
    choose(kind);
  };
  return h(
    'form',
    { class: 'change', ref: fields, onSubmit },
    box(
      'kinds',
      kinds.map((each) => button(CHANGES[each], () => choose(each), each === kind ? 'chosen' : '')),
    ),
    kind !== 'note' &&
      h('input', {
        'key': kind,
        'name': 'amount',
        'autocomplete': 'off',
        'aria-label': CHANGES[kind],
        'placeholder': kind === 'points' ? '+ or -' : `0 to ${most}`,
        'required': true,
        'onInput': checkAmount,
      }),
    // Each has its own key, so that a note's words never become a reason.
    kind === 'note'
      ? textField('Note, for staff only', { key: 'note' })
      : textField('Reason, for the student', { key: 'reason' }),
    h('button', null, 'Apply'),
  );
}
