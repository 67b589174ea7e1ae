import path from 'node:path';
import { Gradebook } from '../grader/class/Gradebook';
import { folderWith, read } from './support/files';
import { classOf, labkit, labWith, SOLUTION } from './support/labkit';

const fileWith = (text) => path.join(folderWith({ 'book.csv': text }), 'book.csv');
const mark = (student, score, account?): any => ({
  student,
  account,
  result: { score, maxScore: 100 },
});
const from = (lms, id, name, score) => mark(`${name}_${id}`, score, { lms, id, name });
const fill = (text, marks, column?) => new Gradebook(fileWith(text), 'Lab 1a', column).fill(marks);

const canvas = (most, one, two) =>
  'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Lab 1a (8)\n' +
  `Points Possible,,,,,5,${most}\n` +
  `"One, S",41,007,s1,A,=1,${one}\n"Two, S",42,41,s2,A,3.50,${two}\n`;

test('Canvas: fills by ID, keeps every other cell, and lists who is left over', () => {
  const marks = [from('canvas', '41', 'ones', 75), from('canvas', '43', 'twos', 50)];
  expect(fill(canvas(100, '', 'EX'), marks)).toMatchObject({
    text: canvas(100, 75, 'EX'),
    withoutSubmission: ['Two, S'],
    withoutRow: ['twos_43'],
  });
});

test("Canvas: scales to the points possible, and a grader's fault changes no cell", () => {
  const marks = [from('canvas', '41', 'ones', 75), from('canvas', '42', 'twos', null)];
  expect(fill(canvas(10, '', 9), marks)).toMatchObject({ text: canvas(10, 7.5, 9), scaledTo: 10 });
});

test('Canvas: mixed line ends, moved columns and an ID saved as 41.0 change nothing', () => {
  const text = 'ID,Student,SIS Login ID,Lab 1a\r\n,Points Possible,,10\n41.0,"A\nB",s1,\r\n';
  expect(fill(text, [from('canvas', '41', 'a', 50)]).text).toBe(
    'ID,Student,SIS Login ID,Lab 1a\r\n,Points Possible,,10\r\n41.0,"A\nB",s1,5\r\n',
  );
});

test('Canvas: never guesses a column, and never adds one', () => {
  const text = canvas(100, '', '').replace('Lab 1a', 'First lab');
  expect(() => fill(text, [])).toThrow('--column which column');
  expect(() => fill(text, [], 'Lab 2')).toThrow('"Quiz (7)", "First lab (8)"');
  expect(fill(text, [], 'first lab').column).toBe('First lab (8)');
});

test.each([
  ['Identifier;Full name;Grade;Maximum Grade', 'Participant ', undefined],
  ['ID;Vollständiger Name;Bewertung;Bestwertung', 'Teilnehmer/in', 'Bewertung'],
])("Moodle: tells namesakes apart under %s, and keeps the file's form", (header, word, column) => {
  const sheet = (a, b) =>
    `\uFEFFMy course;;;\r\n${header}\r\n` +
    `${word}32;Same Name;${a};10,00\r\n;;;\r\n${word}33;Same Name;${b};10,00\r\n`;
  const marks = [from('moodle', '33', 'Same Name', 75), from('moodle', '32', 'Same Name', 100)];
  expect(fill(sheet('', ''), marks, column).text).toBe(sheet('10', '7,5'));
});

test('a roster gains a column, and a clone is matched by its whole username', () => {
  const marks = ['x-y', 'z', 'Late-y'].map((name, i) => mark(`cs-2-lab-${name}`, 10 + i));
  expect(fill('username,email\nX-Y,\ny,\nz,\n', marks)).toMatchObject({
    text: 'username,email,Lab 1a\nX-Y,,10\ny,,\nz,,11\n',
    withoutSubmission: ['y'],
    withoutRow: ['cs-2-lab-Late-y'],
  });
});

test("a roster's own id is not taken for Canvas's, nor a part of an email for a username", () => {
  const roster = 'id,first name,last name,email\n1,A,One,x@example.com\n2,B,Two,y@example.com\n';
  expect(fill(roster, [from('canvas', '2', 'onea', 10), mark('y', 20)])).toMatchObject({
    text: expect.stringMatching(/One,x@example.com,10\n.*y@example.com,\n/),
    withoutRow: ['y'],
  });
});

test("GitHub Classroom's roster is not taken for Moodle's", () => {
  const { text } = fill('identifier,github_username\ns1,x\ns2,y\n', [mark('lab-x', 10)]);
  expect(text).toBe('identifier,github_username,Lab 1a\ns1,x,10\ns2,y,\n');
});

test('Canvas: totals are no assignment, an old value is named, and unread work is left', () => {
  const text =
    'Student,ID,Section,First lab,Final Score\nPoints Possible,,,100,(read only)\nA,1,,,\n';
  expect(fill(text, []).column).toBe('First lab');

  const refused = { ...from('canvas', '42', 'b', 0), override: null };
  refused.result.problem = { reason: 'refused' };
  expect(fill(canvas(100, 60, 85), [from('canvas', '41', 'a', 75), refused])).toMatchObject({
    text: canvas(100, 75, 85),
    replaced: ['a_41: 60 -> 75'],
    unread: ['b_42'],
  });
});

test('a row that is not clear is left alone', () => {
  const marks = [from('moodle', '1', 'Same Name', 10), from('moodle', '2', 'Same Name', 20)];
  expect(fill('Name,Score\nSame Name,\n', marks)).toMatchObject({
    count: 0,
    ambiguous: ['Same Name_1', 'Same Name_2'],
  });
});

test.each([
  ['a,b\n1,2\n', 'no header row'],
  [Buffer.from('name\nJos\xe9\n', 'latin1'), 'not UTF-8'],
  ['name,id\n"open,1\n', 'row 2'],
])('an unreadable gradebook says why (%#)', (text, words) => {
  expect(() => fill(text, [])).toThrow(words);
});

test('labkit class fills a copy, overrides included', async () => {
  const out = folderWith({ 'overrides.csv': 'student,score,reason\nb,80,late\n' });
  const book = fileWith('username\na\nb\nc\n');
  const { stdout } = await labkit([
    'class',
    classOf({ a: SOLUTION, b: SOLUTION }),
    '--out',
    out,
    '--lab',
    labWith(),
    '--gradebook',
    book,
  ]);
  expect(read(out, 'gradebook-filled.csv')).toBe('username,Lab 1a\na,100\nb,80\nc,\n');
  expect(read(book)).toBe('username\na\nb\nc\n');
  expect(stdout).toContain('with no submission (left as they were):\n  c\n');
});
