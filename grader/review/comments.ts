import { StaffComment } from '../mark/result';
import { Student } from '../marks/record';
import { excerpt, shownLines, visible } from '../text/visible';
import { SignedEntry } from './entries';

export interface PlacedComment extends StaffComment {
  readonly id: string;
}

/** A comment on earlier work follows its line of code, if exactly one line still reads the same. */
export function commentsOn(student: Student, entries: readonly SignedEntry[]): PlacedComment[] {
  return entries
    .filter((entry) => entry.kind === 'comment')
    .map(({ id, file, line, code, text, workId }) => {
      const isOnEarlierWork = workId !== student.workId;
      return {
        id,
        file: visible(file),
        line: isOnEarlierWork ? onlyLineWith(code, file, student) : line,
        code: excerpt(code.trim()),
        text: visible(text),
        isOnEarlierWork,
      };
    });
}

function onlyLineWith(code: string, file: string, { files }: Student): number | null {
  const source = files.find(({ name }) => excerpt(name) === file)?.text ?? '';
  const lines = shownLines(source).flatMap((each, i) =>
    each.trim() === code.trim() ? [i + 1] : [],
  );
  return lines.length === 1 ? lines[0] : null;
}
