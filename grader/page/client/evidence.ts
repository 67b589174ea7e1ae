/** What stands above a student's code: an index of the files, and each failing case. */
import { h } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Diagram } from '../../design/diagram/diagram';
import { drawSvg } from '../../drawing/svg';
import type { Failure } from '../view';
import { box, button, Node, span, words } from './dom';
import { StudentProps } from './props';
import { Place } from './source';

export function evidence({ student }: StudentProps, show: (place: Place) => void): Node {
  const { failures, feedback, files, diagram } = student;
  const fold = (title: string, ...children: unknown[]): Node =>
    h('details', null, h('summary', null, title), children as Node[]);
  return box(
    'evidence',
    box(
      'index',
      files.map(({ name }) => button(words(name), () => show({ file: name, line: 1 }), 'chip')),
    ),
    failures.length > 0 && fold(`Failing cases (${failures.length})`, failures.map(failureCard)),
    diagram && fold('The design, as it ran', h(drawing, { diagram })),
    fold('What the student will read', h('pre', null, feedback)),
  );
}

/** As a picture, in which nothing can run. */
function drawing({ diagram }: { diagram: Diagram }): Node {
  const src = useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(drawSvg(diagram))}`,
    [diagram],
  );
  return h('img', { src, alt: 'The classes, and who tells or asks whom' });
}

function failureCard({ name, status, explanation, command }: Failure, index: number): Node {
  return h(
    'details',
    { class: 'failure', open: index === 0 },
    h('summary', null, name, span('quiet', ` ${status}`)),
    h('pre', null, explanation),
    h('code', { class: 'command' }, command),
  );
}
