import path from 'node:path';
import { remembered } from '../collections/remembered';
import { passedCount } from '../mark/result';
import { maxScoreOf } from '../mark/score';
import { describe } from '../marks/adjustments';
import { CONCERN_KINDS } from '../marks/concerns';
import { ClassRecord, Scheme } from '../marks/record';
import { ShownFile } from '../marks/shownFiles';
import { describeCase } from '../report/caseSections';
import { quoted } from '../report/layout';
import { summaryRows } from '../report/summary';
import { Row } from '../review/rows';
import { excerpt, shownLines, visible } from '../text/visible';
import { lossesIn, remarksOn } from './remarks';
import { ClassView, Failure, FileView, StudentView } from './view';

const LONGEST_DETAIL = 1000;

/** A save changes one row. The views of all the others are kept. */
const views = new WeakMap<Row, StudentView>();

export function classView(record: ClassRecord, rows: readonly Row[], folder: string): ClassView {
  const { scheme, strays, copies } = record;
  return {
    title: scheme.title,
    maxScore: maxScoreOf(scheme),
    topLevel: scheme.points.design.length,
    students: rows.map((row) => remembered(views, row, () => studentView(row, scheme, folder))),
    strays: strays.map((file) => excerpt(file)),
    pairs: copies.pairs.map((pair) => ({
      ...pair,
      matches: pair.matches.map(({ a, b }) => ({
        a: { ...a, file: excerpt(a.file) },
        b: { ...b, file: excerpt(b.file) },
      })),
    })),
    uncompared: copies.unread.map((name) => excerpt(name)),
    known: copies.known.map(({ name, files }) => ({
      id: name,
      name: excerpt(name),
      workId: '',
      files: files.map((file) => fileView(file, [])),
    })),
  };
}

function studentView(row: Row, scheme: Scheme, folder: string): StudentView {
  const { student, people, result, heldBecause } = row;
  const otherNames = people.flatMap(({ name = [], logins = [] }) => [name, logins].flat());
  return {
    id: student,
    name: excerpt(student),
    otherNames: excerpt(otherNames.filter((name) => name && !student.includes(name)).join(', ')),
    section: excerpt(row.section),
    workId: row.workId,
    status: result.status,
    score: result.score,
    graderScore: row.graderScore,
    level: result.design?.level ?? null,
    casesPassed: passedCount(result.cases),
    stylePoints: result.points.style.earned,
    parts: [
      ...summaryRows(result).map(({ name, earned, max, detail }) => ({
        name,
        points: `${earned}/${max}`,
        detail,
      })),
      ...(result.changes ?? []).map((change) => ({
        ...change,
        points: `${change.points > 0 ? '+' : ''}${change.points}`,
      })),
    ],
    withheld: heldBecause === undefined ? null : excerpt(heldBecause, LONGEST_DETAIL),
    items: row.items.map((item) => ({
      ...item,
      title: CONCERN_KINDS[item.kind],
      detail: excerpt(item.detail, LONGEST_DETAIL),
    })),
    entries: row.entries.map((entry) => ({
      ...entry,
      ...('text' in entry && { text: visible(entry.text) }),
    })),
    comments: row.comments,
    overrides: row.overrides.map((each) => `${describe(each)} ${each.note}`.trim()),
    files: row.files.map((file) => fileView(file, result.files)),
    remarks: remarksOn(result),
    losses: lossesIn(result, scheme),
    failures: failuresOf(row, folder),
    feedback: row.feedback,
    diagram: result.design?.diagram,
  };
}

function fileView({ name, text }: ShownFile, marked: readonly string[]): FileView {
  return {
    name: excerpt(name),
    text: shownLines(text?.trimEnd() ?? '(Too long to show here, or a link.)').join('\n'),
    isMarked: marked.length === 0 || marked.includes(name),
  };
}

function failuresOf({ student, result, privateFailures }: Row, folder: string): Failure[] {
  // After `--`, a name that starts with a hyphen is no option.
  const who = `${student.startsWith('-') ? '-- ' : ''}${quoted(student)}`;
  return [...result.cases.filter(({ failure }) => failure), ...privateFailures].map((each) => ({
    name: each.private ? `${each.name} (private)` : each.name,
    status: each.status,
    explanation: describeCase(each).join('\n'),
    command: visible(
      `npx labkit repeat --case ${quoted(each.name)} ${quoted(path.resolve(folder))} ${who}`,
    ),
  }));
}
