import { ComponentChildren, h } from 'preact';
import { useMemo } from 'preact/hooks';
import type { FileView } from '../view';
import { box, Node, span, words } from './dom';
import { highlight } from './highlight';

export interface Place {
  readonly file: string;
  readonly line: number;
}

interface Props {
  readonly file: FileView;
  classOf(line: number): string;
  under?(line: number): ComponentChildren;
  onPick?(line: number): void;
}

export function isSamePlace(place: Place, other: Place | undefined): boolean {
  return place.file === other?.file && place.line === other.line;
}

/** One file, in highlighted lines. */
export function source({ file, classOf, under, onPick }: Props): Node {
  const lines = useMemo(() => highlight(file.text), [file.text]);
  return h(
    'section',
    { 'class': 'file', 'aria-label': file.name },
    h(
      'h3',
      null,
      words(file.name),
      !file.isMarked && span('quiet', ' not imported, so not marked'),
    ),
    lines.map((pieces, i) => [
      h(
        'div',
        { class: `line ${classOf(i + 1)}`, onClick: () => onPick?.(i + 1) },
        span('number', i + 1),
        box('code', pieces),
      ),
      under?.(i + 1),
    ]),
  );
}
