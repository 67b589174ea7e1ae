import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Remark } from '../view';
import { commentCard, commentForm, reusable } from './comments';
import { box, button, keyHint, Node, span, words } from './dom';
import { useKeys } from './keys';
import { evidence } from './evidence';
import { markPanel } from './markPanel';
import { StudentProps } from './props';
import { goTo, linkTo, mayDropDraft } from './route';
import { isDone, REVIEWED, ticksOn } from './selection';
import { Place, source } from './source';

const TOPIC_NAMES = { design: 'Design: ', question: 'To settle: ', advice: 'Advice: ' };

/** One student's code with its findings and comments, beside their mark. */
export function studentPage(props: StudentProps): Node {
  const { view, desk, route, list, student } = props;
  const remarks = student.remarks.toSorted(
    (a, b) => Number(b.title === route.has) - Number(a.title === route.has),
  );
  const [place, setPlace] = useState<Place | undefined>(
    remarks[0] ?? (student.files[0] && { file: student.files[0].name, line: 1 }),
  );
  const [workAtFirst] = useState(student.workId);
  const [isWriting, setWriting] = useState(false);
  const code = useRef<HTMLDivElement>(null);
  const isHere = (file: string, line: number): boolean =>
    place?.file === file && place.line === line;

  const reveal = (): void =>
    code.current?.querySelector('.picked')?.scrollIntoView({ block: 'center' });
  useLayoutEffect(() => void (scrollTo(0, 0), remarks.length > 0 && reveal()), []);
  const pick = (next: Place | undefined): void => {
    if (mayDropDraft('form.comment')) {
      setPlace(next);
    }
  };
  const show = (next: Place | undefined): void => {
    pick(next);
    requestAnimationFrame(reveal);
  };
  const comment = (text: string): void => {
    const { file, line } = place!;
    const lines = student.files.find(({ name }) => name === file)?.text.split('\n') ?? [];
    desk!.add(student, { kind: 'comment', file, line, code: lines[line - 1] ?? '', text });
    setWriting(false);
  };

  const position = list.findIndex(({ id }) => id === student.id);
  const open = (other = student): void => goTo({ ...route, student: other.id });
  const finish = (): void => {
    if (!mayDropDraft()) {
      return;
    }
    // A change to the mark is confirmed only by its own tick.
    const items = student.items
      .filter(({ state, kind }) => state === 'open' && kind !== 'override')
      .map(({ key }) => key);
    const whole = ticksOn(student, REVIEWED).length > 0 ? [] : [REVIEWED];
    desk!.add(student, ...[...items, ...whole].map((item) => ({ kind: 'tick' as const, item })));
    const next = list.slice(position + 1).find((each) => !isDone(each));
    goTo({ ...route, student: next?.id });
  };
  const stepRemark = (by: number): void => {
    const places = remarks.filter(
      (each, i) =>
        remarks.findIndex(({ file, line }) => file === each.file && line === each.line) === i,
    );
    const at = places.findIndex(({ file, line }) => isHere(file, line));
    show(places.at((at + by) % places.length) ?? place);
  };
  const phrases = desk ? reusable(view, desk.status().by) : [];
  const canComment = desk !== null && place !== undefined;
  useKeys({
    j: () => open(list[position + 1]),
    k: () => open(list[position - 1]),
    n: () => stepRemark(1),
    p: () => stepRemark(-1),
    Escape: () => (isWriting ? setWriting(false) : goTo({ ...route, student: undefined })),
    x: desk ? finish : undefined,
    c: canComment ? () => setWriting(true) : undefined,
    ...Object.fromEntries(
      phrases.map(({ key, text }) => [key, canComment ? () => comment(text) : undefined]),
    ),
  });

  const at = <T extends { file: string; line: number | null }>(
    all: readonly T[],
    file: string,
    line: number,
  ): T[] => all.filter((each) => each.file === file && each.line === line);
  const files = student.files.map((file) =>
    h(source, {
      file,
      classOf: (line) =>
        `${at(remarks, file.name, line)[0]?.topic ?? ''} ` +
        `${isHere(file.name, line) ? 'picked' : ''}`,
      onPick: (line) => pick({ file: file.name, line }),
      under: (line) => [
        at(remarks, file.name, line).map(remarkCard),
        at(student.comments, file.name, line).map((each) => commentCard(each, props)),
        canComment &&
          isHere(file.name, line) &&
          (isWriting
            ? h(commentForm, { phrases, onSave: comment, onCancel: () => setWriting(false) })
            : button(['Comment ', keyHint('c')], () => setWriting(true), 'add')),
      ],
    }),
  );
  const neighbour = (label: string, key: string, by: number): Node =>
    h(
      'a',
      { href: linkTo({ ...route, student: (list[position + by] ?? student).id }) },
      label,
      ' ',
      keyHint(key),
    );

  return h(
    'main',
    { class: 'student' },
    box(
      'toolbar',
      h('h2', null, words(student.name), span('quiet', ' ', words(student.otherNames))),
      position >= 0 && span('quiet', `${position + 1} of ${list.length}`),
      neighbour('Previous', 'k', -1),
      neighbour('Next', 'j', 1),
      desk && button(['Done ', keyHint('x')], finish, 'primary'),
    ),
    h(markPanel, { ...props, phrases, show, onPhrase: canComment ? comment : undefined }),
    h(
      'div',
      { class: 'work', ref: code },
      student.workId !== workAtFirst &&
        h('p', { class: 'banner' }, 'This work has just been replaced by a newer version.'),
      evidence(props, show),
      student.comments.filter(({ line }) => line === null).map((each) => commentCard(each, props)),
      files,
    ),
  );
}

function remarkCard({ topic, title, message }: Remark): Node {
  const kind = TOPIC_NAMES[topic as keyof typeof TOPIC_NAMES] ?? '';
  return box(`remark ${topic}`, h('b', null, kind, title), ' · ', message);
}
