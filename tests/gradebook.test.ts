import path from 'node:path';
import { Gradebook } from '../grader/gradebook/Gradebook';
import { folderWith, read } from './support/files';
import { classOf, labkit, labWith, SOLUTION } from './support/labkit';

const fileWith = (text) => path.join(folderWith({ 'book.csv': text }), 'book.csv');
const mark = (student, score, layout = 'folders', person: object = { name: student }): any => ({
  student,
  layout,
  people: [person],
  mark: score ?? { withheld: 'unread' },
  maxScore: 100,
  feedback: `${student}: <b>`,
});
const from = (system, systemId, name, score) =>
  mark(`${name}_${systemId}`, score, system, { systemId, name });
const fill = (text, marks, column?, groups?) =>
  new Gradebook(fileWith(text), 'Lab 1a', column).fill(marks, groups);
const withoutQuiz = (text) =>
  text.replace(/(Quiz \(7\)|,5|=1|3\.50),/g, (cell) => (cell[0] === ',' ? ',' : ''));

const canvas = (most, one, two) =>
  'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Lab 1a (8)\n' +
  `Points Possible,,,,,5,${most}\n` +
  `"One, S",41,007,s1,A,=1,${one}\n"Two, S",42,41,s2,A,3.50,${two}\n`;

test('Canvas: fills by ID, leaves other assignments out, and lists who is left over', () => {
  const marks = [from('canvas', '41', 'ones', 75), from('canvas', '43', 'twos', 50)];
  expect(fill(canvas(100, '', 'EX'), marks)).toMatchObject({
    text: withoutQuiz(canvas(100, 75, 'EX')),
    withoutSubmission: ['Two, S'],
    withoutRow: ['twos_43'],
  });
});

test("Canvas: scales to the points possible, and a grader's fault changes no cell", () => {
  const marks = [from('canvas', '41', 'ones', 75), from('canvas', '42', 'twos', null)];
  expect(fill(canvas(10, '', 9), marks)).toMatchObject({
    text: withoutQuiz(canvas(10, 7.5, 9)),
    scaledTo: 10,
  });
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
  ['ID;Vollständiger Name;Bewertung;Bestwertung', 'Teilnehmer/in', undefined],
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

  const marks = [from('canvas', '41', 'ones', 75), from('canvas', '42', 'twos', null)];
  expect(fill(canvas(100, 60, 85), marks)).toMatchObject({
    text: withoutQuiz(canvas(100, 75, 85)),
    replaced: ['ones_41: 60 -> 75'],
    withheld: ['twos_42: unread'],
  });
});

test.each(['EX', 'N/A', 'ask me'])("the staff's %s stays", (word) => {
  const filled = fill(canvas(100, word, ''), [from('canvas', '41', 'ones', 75)]);
  expect(filled).toMatchObject({ count: 0, kept: [`ones_41: ${word}`] });
});

test.each([
  canvas(100, 'B+', ''),
  'Identifier,Full name,Grade,Scale\nParticipant 1,A,,"Poor\nGood"\n',
  'ID,Name,Bewertung,Skala\nTeilnehmer/in1,A,,"Schlecht\nGut"\n',
  'Last Name,First Name,Username,Lab 1a [Total Pts: 10 Letter] |7\nA,B,ab,\n',
  'Username,Lab 1a Grade Symbol,End-of-Line Indicator\n#ab,,#\n',
])('a scale of words is refused (%#)', (text) => {
  expect(() => fill(text, [])).toThrow('scale of words');
});

test.each([
  [
    'Canvas in Spanish, with split names',
    from('canvas', '41', 'amesann', 75),
    'Apellido,Nombre,Número,Sección,Lab 1a (8)\nPuntos posibles,,,,10\nAmes,Ann,41,A,_\n',
  ],
  [
    'Blackboard in Dutch',
    mark('ab', 75, 'blackboard', { logins: ['ab'] }),
    'Achternaam\tVoornaam\tGebruikersnaam\tLab 1a [Punten: 10 Score] |7\nAmes\tAnn\tab\t_\n',
  ],
  [
    'Brightspace',
    mark('Ann Ames_5', 75, 'brightspace', { name: 'Ann Ames' }),
    'Username,Last Name,First Name,Lab 1a Points Grade <Numeric ' +
      'MaxPoints:10>,End-of-Line Indicator\n#ab,Ames,Ann,_,#\n',
  ],
  [
    "Classroom's grades",
    mark('lab-ann', 75),
    'github_username,points_awarded,points_available\nann,_,10\n',
  ],
])('%s is known by its structure', (_name, one, text) => {
  expect(fill(text.replace(/(?<=[,\t])_/, ''), [one]).text).toBe(
    text.replace(/(?<=[,\t])_/, '7.5'),
  );
});

test("Brightspace's last column stays last", () => {
  expect(fill('Username,End-of-Line Indicator\n#ab,#\n', [mark('ab', 5)]).text).toBe(
    'Username,Lab 1a Points Grade,End-of-Line Indicator\n#ab,5,#\n',
  );
});

test("an exact username beats another student's display name", () => {
  const { text } = fill('github_username,name\nann,bo\nbo,Bo Birk\n', [mark('lab-bo', 5)]);
  expect(text).toBe('github_username,name,Lab 1a\nann,bo,\nbo,Bo Birk,5\n');
});

test("a group's mark goes to its members, and not to the participant with its number", () => {
  const sheet = (red) =>
    `Identifier,Full name,Group,Grade,Maximum grade\nParticipant 11,Ann,Red,${red},100.00\n` +
    `Participant 12,Bo,Blue,,100.00\nParticipant 13,Cy,Red,${red},100.00\n`;
  expect(fill(sheet(''), [from('moodle', '12', 'Red', 75)]).text).toBe(sheet(75));
  expect(fill(sheet(''), [from('moodle', '12', 'Green', 75)])).toMatchObject({
    count: 0,
    unclear: [expect.stringContaining('group')],
  });

  const team = [from('canvas', '41', 'purple', 75)];
  expect(fill(canvas(100, '', ''), team).count).toBe(0);
  const groups = new Map([['purple_41', ['s1', 'S Two']]]);
  expect(fill(canvas(100, '', ''), team, undefined, groups).text).toBe(
    withoutQuiz(canvas(100, 75, 75)),
  );
});

test('a second clone leaves the cell alone, until groups.csv says which counts', () => {
  const clones = [mark('lab-ann', 0), mark('lab-ann-1', 90), mark('lab-bo', 50)];
  const book = 'github_username\nann\nbo\n';
  expect(fill(book, clones).text).toBe('github_username,Lab 1a\nann,\nbo,50\n');
  expect(fill(book, clones, undefined, new Map([['lab-ann-1', ['ann']]])).text).toContain('ann,90');
});

test("Moodle's comment is escaped, and never replaces one of the staff's", () => {
  const sheet = (grade, first) =>
    'Identifier,Full name,Grade,Maximum grade,Feedback ' +
    `comments\nParticipant 1,A,${grade},100.00,${first}\n` +
    `Participant 2,B,${grade},100.00,Well done\n`;
  const marks = [from('moodle', '1', 'A', 5), from('moodle', '2', 'B', 5)];
  const after = sheet(5, '<pre>A_1: &#60;b&#62;</pre>');
  expect(fill(sheet('', ''), marks).text).toBe(after);
  expect(fill(sheet('', '<pre>A_1: older</pre>'), marks).text).toBe(after);
  const renamed = [{ ...marks[0], formerNames: ['Z_1'] }, marks[1]];
  expect(fill(sheet('', '<pre>Z_1: older</pre>'), renamed).text).toBe(after);
});

test("the last run's column gives way to one that is named like the lab", () => {
  const headingIn = (text) => new Gradebook(fileWith(text), 'Lab 1a', undefined, 'quiz').heading();
  expect(['name,quiz\nA,5\n', 'name,quiz,Lab 1a\nA,5,\n'].map(headingIn)).toEqual([
    'quiz',
    'Lab 1a',
  ]);
});

test("a worksheet's time and extension are read", () => {
  const sheet =
    'Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission)\n' +
    'Participant 1,A,"Extension granted until: 12 February 2027, ' +
    '1:00 PM",,100.00,"11 February 2027, 9:05 PM"\n';
  const timings = new Gradebook(fileWith(sheet), '', undefined).timings(
    [from('moodle', '1', 'A', 5)],
    new Map(),
  );
  expect(timings).toEqual({ A_1: { time: '2027-02-11T21:05:00.000', isExtended: true } });
});

test('a row that is not clear is left alone', () => {
  const marks = [from('moodle', '1', 'Same Name', 10), from('moodle', '2', 'Same Name', 20)];
  expect(fill('Name,Score\nSame Name,\n', marks)).toMatchObject({
    count: 0,
    unclear: [expect.stringMatching(/^Same Name_1: .* also fits Same Name_2/), expect.any(String)],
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
