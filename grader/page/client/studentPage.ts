import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Kind } from '../../marks/concerns';
import type { Remark, StudentView } from '../view';
import { annotatedFile } from './annotatedFile';
import { commentCard, commentForm, reusable } from './comments';
import { box, button, keyHint, Node, span, words } from './dom';
import { evidence } from './evidence';
import { useKeys } from './keys';
import { markPanel } from './markPanel';
import { StudentProps } from './props';
import { goTo, linkTo, mayDropDraft, Route } from './route';
import { isDone, REVIEWED, ticksOn } from './selection';
import { isSamePlace, Place } from './source';

/** A tick on one of these lets a mark out, so "Done" does not give it. */
const CONFIRMED_ONE_BY_ONE: readonly Kind[] = ['override', 'changed'];

/** One student's code with its findings and comments, beside their mark. */
export function studentPage(props: StudentProps): Node {
  const { view, desk, route, student } = props;
  // A reader who came by a chart's bar sees that bar's findings first.
  const remarks = student.remarks.toSorted(
    (a, b) => Number(b.title === route.has) - Number(a.title === route.has),
  );
  const [picked, setPicked] = useState<Place | undefined>(remarks[0] ?? firstLineOf(student));
  const [workAtFirst] = useState(student.workId);
  // The work as it was when a comment was begun, since a rerun may replace it meanwhile.
  const [writingOn, setWritingOn] = useState<StudentView | null>(null);
  const setWriting = (isWriting: boolean): void => setWritingOn(isWriting ? student : null);
  const work = useRef<HTMLDivElement>(null);

  const scrollToPicked = (): void =>
    work.current?.querySelector('.picked')?.scrollIntoView({ block: 'center' });
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (remarks.length > 0) {
      scrollToPicked();
    }
  }, []);
  const pick = (place: Place | undefined): void => {
    if (mayDropDraft('form.comment')) {
      setPicked(place);
      setWriting(writingOn !== null);
    }
  };
  const show = (place: Place | undefined): void => {
    pick(place);
    requestAnimationFrame(scrollToPicked);
  };

  const phrases = desk ? reusable(view, desk.status().by) : [];
  const canComment = desk !== null && picked !== undefined;
  const comment = (text: string): void => {
    addComment({ ...props, student: writingOn ?? student }, picked!, text);
    setWriting(false);
  };
  useKeys({
    j: () => goTo(routeToNeighbour(props, 1)),
    k: () => goTo(routeToNeighbour(props, -1)),
    n: () => show(remarkBeside(picked, remarks, 1)),
    p: () => show(remarkBeside(picked, remarks, -1)),
    Escape: () => (writingOn ? setWriting(false) : goTo({ ...route, student: undefined })),
    x: desk ? () => finish(props) : undefined,
    c: canComment ? () => setWriting(true) : undefined,
    ...Object.fromEntries(
      phrases.map(({ key, text }) => [key, canComment ? () => comment(text) : undefined]),
    ),
  });

  const commentControl = writingOn
    ? h(commentForm, { phrases, onSave: comment, onCancel: () => setWriting(false) })
    : button(['Comment ', keyHint('c')], () => setWriting(true), 'add');
  const annotations = { remarks, picked, underPicked: canComment && commentControl, onPick: pick };
  return h(
    'main',
    { class: 'student' },
    toolbar(props),
    h(markPanel, { ...props, phrases, show, onPhrase: canComment ? comment : undefined }),
    h(
      'div',
      { class: 'work', ref: work },
      student.workId !== workAtFirst &&
        h('p', { class: 'banner' }, 'This work has just been replaced by a newer version.'),
      evidence(props, show),
      student.comments.filter(({ line }) => line === null).map((each) => commentCard(each, props)),
      student.files.map((file) => annotatedFile(file, props, annotations)),
    ),
  );
}

function toolbar(props: StudentProps): Node {
  const { desk, list, student } = props;
  const position = positionOf(props);
  const link = (label: string, key: string, by: number): Node =>
    h('a', { href: linkTo(routeToNeighbour(props, by)) }, label, ' ', keyHint(key));
  return box(
    'toolbar',
    h('h2', null, words(student.name), span('quiet', ' ', words(student.otherNames))),
    position >= 0 && span('quiet', `${position + 1} of ${list.length}`),
    link('Previous', 'k', -1),
    link('Next', 'j', 1),
    desk && button(['Done ', keyHint('x')], () => finish(props), 'primary'),
  );
}

/** Ticks the student off, and goes on to the next one who is not done. */
function finish(props: StudentProps): void {
  const { desk, route, list, student } = props;
  if (!mayDropDraft()) {
    return;
  }
  const items = student.items
    .filter(({ state, kind }) => state === 'open' && !CONFIRMED_ONE_BY_ONE.includes(kind))
    .map(({ key }) => key);
  if (ticksOn(student, REVIEWED).length === 0) {
    items.push(REVIEWED);
  }
  desk!.add(student, ...items.map((item) => ({ kind: 'tick' as const, item })));
  const next = list.slice(positionOf(props) + 1).find((each) => !isDone(each));
  goTo({ ...route, student: next?.id });
}

function addComment({ desk, student }: StudentProps, { file, line }: Place, text: string): void {
  const lines = student.files.find(({ name }) => name === file)?.text.split('\n') ?? [];
  desk!.add(student, { kind: 'comment', file, line, code: lines[line - 1] ?? '', text });
}

/** -1 if the list's filters leave this student out. */
function positionOf({ list, student }: StudentProps): number {
  return list.findIndex(({ id }) => id === student.id);
}

/** At either end of the list, the route stays with this student. */
function routeToNeighbour(props: StudentProps, by: number): Route {
  const { route, list, student } = props;
  return { ...route, student: (list[positionOf(props) + by] ?? student).id };
}

function firstLineOf({ files }: StudentView): Place | undefined {
  return files[0] && { file: files[0].name, line: 1 };
}

/** The next line with a remark, or the one before. After the last comes the first again. */
function remarkBeside(
  picked: Place | undefined,
  remarks: readonly Remark[],
  by: number,
): Place | undefined {
  const places = remarks.filter(
    (each, i) => remarks.findIndex((other) => isSamePlace(each, other)) === i,
  );
  const current = places.findIndex((each) => isSamePlace(each, picked));
  return places.at((Math.max(current, by < 0 ? 0 : -1) + by) % places.length) ?? picked;
}
