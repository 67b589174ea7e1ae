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
      const source = student.files.find(({ name }) => excerpt(name) === file)?.text ?? '';
      const alike = shownLines(source).flatMap((each, i) =>
        each.trim() === code.trim() ? [i + 1] : [],
      );
      return {
        id,
        file: visible(file),
        line: !isOnEarlierWork ? line : alike.length === 1 ? alike[0] : null,
        code: excerpt(code.trim()),
        text: visible(text),
        isOnEarlierWork,
      };
    });
}
