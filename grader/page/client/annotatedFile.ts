/** One of a student's files, with the findings and the comments under their lines. */
import { h } from 'preact';
import type { FileView, Remark, Topic } from '../view';
import { commentCard } from './comments';
import { box, Node } from './dom';
import { StudentProps } from './props';
import { isSamePlace, Place, source } from './source';

interface Annotations {
  readonly remarks: readonly Remark[];
  readonly picked: Place | undefined;

  /** The form for a comment on the picked line, or the button that opens it. */
  readonly underPicked: Node | false;
  onPick(place: Place): void;
}

const TOPIC_NAMES: Partial<Record<Topic, string>> = {
  design: 'Design: ',
  question: 'To settle: ',
  advice: 'Advice: ',
};

export function annotatedFile(
  file: FileView,
  props: StudentProps,
  { remarks, picked, underPicked, onPick }: Annotations,
): Node {
  const ownRemarks = remarks.filter((each) => each.file === file.name);
  const ownComments = props.student.comments.filter((each) => each.file === file.name);
  const remarksAt = (line: number): Remark[] => ownRemarks.filter((each) => each.line === line);
  const isPicked = (line: number): boolean => isSamePlace({ file: file.name, line }, picked);
  return h(source, {
    file,
    classOf: (line) => `${remarksAt(line)[0]?.topic ?? ''} ${isPicked(line) ? 'picked' : ''}`,
    onPick: (line) => onPick({ file: file.name, line }),
    under: (line) => [
      remarksAt(line).map(remarkCard),
      ownComments.filter((each) => each.line === line).map((each) => commentCard(each, props)),
      isPicked(line) && underPicked,
    ],
  });
}

function remarkCard({ topic, title, message }: Remark): Node {
  return box(`remark ${topic}`, h('b', null, TOPIC_NAMES[topic] ?? '', title), ' · ', message);
}
