import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { built } from './support/designs';
import { folderWith, ROOT, under, zipOf } from './support/files';
import { onLinux } from './support/labkit';

const lab = built('lab/lab').loadLab(ROOT);
const work = (tag) => ({ 'LabOneA.ts': `${tag}` });

/** Each student's work is just a number, which stands in for its mark. */
async function studentsIn(download, options = {}) {
  const items = await built('download/items').openDownload(download);
  const { uploads, strays } = await built('download/roll').findStudents(items, lab, options);
  const marks: any[] = [];
  for (const upload of uploads) {
    const { files, ageOf } = upload.attempts.at(-1);
    const { sources } = await built('submission/submission').findInUpload(files, lab, { ageOf });
    marks.push({
      ...upload,
      mark: Number(sources?.get('LabOneA.ts').text),
      maxScore: 100,
      feedback: ':',
    });
  }
  return {
    marks,
    strays,
    found: Object.fromEntries(marks.map(({ student, mark }) => [student, mark])),
  };
}

const FIRST_NAMES = [
  'Ann',
  'Bo',
  'Zoë',
  '明',
  'علی',
  "D'Arcy",
  'Mary-Jo',
  'Late',
  'ann',
  '3',
  'A_B',
];
const LAST_NAMES = ['Lee', 'Ng', 'van der Berg', 'Ann', '李', 'O Neil', 'Link', 'lee-1'];
const LOGINS = [
  'ann',
  'ann-1',
  'ann-lee',
  'lee',
  'bo',
  'a_1',
  'a_1_2',
  '007',
  '7',
  'anon',
  'lab',
  'x.y',
];

const people = fc
  .uniqueArray(
    fc.record({
      first: fc.constantFrom(...FIRST_NAMES),
      last: fc.constantFrom(...LAST_NAMES),
      login: fc.constantFrom(...LOGINS),
    }),
    { selector: ({ login }) => login, minLength: 4, maxLength: 8 },
  )
  .map((all) =>
    all.map((each, i) => ({ ...each, name: `${each.first} ${each.last}`, id: 7 + i, tag: 10 + i })),
  );

const canvasName = ({ first, last }) =>
  (last + first).toLowerCase().replace(/[^\p{L}\p{N}_]/gu, '');
const each = (filesOf) => (all) => Object.assign({}, ...all.map(filesOf));
const book =
  (header, rowOf, above: string[][] = []) =>
  (all) =>
    Papa.unparse([header, ...above, ...all.map(rowOf)]);
const ROSTER = book(['username', 'email', 'name'], (p) => [p.login, `${p.login}@u.edu`, p.name]);

/** For each layout: its download, its gradebook, and whether it names everyone beyond doubt. */
const LAYOUTS: Record<string, [(all) => object, (all) => string, boolean]> = {
  'canvas': [
    each((p) => ({
      [`${canvasName(p)}_${p.id % 2 ? 'LATE_' : ''}${p.id}_${p.id}0_lab_1_2.zip`]: zipOf(work(99)),
      [`${canvasName(p)}_${p.id % 2 ? 'LATE_' : ''}${p.id}_${p.id}1_lab_1_2 (1).zip`]: zipOf(
        work(p.tag),
      ),
    })),
    book(
      ['Student', 'ID', 'Section', 'Lab 1a (1)'],
      (p) => [`${p.last}, ${p.first}`, p.id, 'A', ''],
      [['Points Possible', '', '', '100']],
    ),
    true,
  ],
  'moodle': [
    each((p) => under(`${p.name.replace('_', ' ')}_${p.id}_assignsubmission_file/`, work(p.tag))),
    book(['Identifier', 'Full name', 'Maximum grade', 'Grade'], (p) => [
      `Participant ${p.id}`,
      p.name,
      '100.00',
      '',
    ]),
    true,
  ],
  'blackboard': [
    each((p) => {
      const stem = (day) => `Lab_1_${p.login}_attempt_2027-02-0${day}-10-00-00`;
      return {
        [`${stem(1)}_LabOneA.ts`]: '99',
        [`${stem(2)}_x.ts`]: `${p.tag}`,
        [`${stem(2)}.txt`]:
          `Name: ${p.name} (${p.login})\n\tOriginal filename: ` +
          `LabOneA.ts\n\tFilename: ${stem(2)}_x.ts\n`,
      };
    }),
    book(['Last Name', 'First Name', 'Username', 'Lab 1a [Total Pts: 100] |1'], (p) => [
      p.last,
      p.first,
      p.login,
      '',
    ]),
    true,
  ],
  'brightspace': [
    each((p) => ({
      ...under(`${p.id}-55 - ${p.name} - Feb 9, 2027 1005 AM/`, work(99)),
      ...under(`${p.id}-55 - ${p.name} - Feb 9, 2027 926 PM/`, work(p.tag)),
    })),
    ROSTER,
    false,
  ],
  'gradescope': [
    (all) => ({
      ...each((p) => under(`submission_${p.id}/`, work(p.tag)))(all),
      'submission_metadata.yml': all
        .map(
          (p) =>
            `submission_${p.id}:\n  :submitters:\n  - :name: ` +
            `"${p.name}"\n    :email: ${p.login}@u.edu\n`,
        )
        .join(''),
    }),
    ROSTER,
    true,
  ],
  'versions': [
    each((p) => ({
      [`${p.login}@u.edu_9_in.zip`]: zipOf(work(99)),
      [`${p.login}@u.edu_10_in.zip`]: zipOf(work(p.tag)),
    })),
    ROSTER,
    true,
  ],
  'clones': [each((p) => under(`cs-2-lab-${p.login}/starter/`, work(p.tag))), ROSTER, true],
  'zips by name': [
    each((p) => ({ [`${p.name} ${' '.repeat(p.id)}.zip`]: zipOf(work(p.tag)) })),
    ROSTER,
    false,
  ],
  'sections': [each((p) => under(`section ${p.id % 2}/${p.login}/`, work(p.tag))), ROSTER, true],
};

test.each(Object.entries(LAYOUTS))(
  "%s: each student gets their own mark or is listed, and never another's",
  async (_name, [download, gradebook, namesEveryone]) => {
    const { Gradebook } = built('gradebook/Gradebook');
    const property = fc.asyncProperty(
      people,
      fc.boolean(),
      fc.boolean(),
      async (all, isWrapped, isZipped) => {
        const files = under(isWrapped ? 'export/' : '', download(all));
        const folder = folderWith(isZipped ? { 'all.zip': zipOf(files) } : files);
        const { marks, strays } = await studentsIn(
          isZipped ? path.join(folder, 'all.zip') : folder,
        );
        expect([marks.map(({ mark }) => mark).sort(), strays]).toEqual([
          all.map(({ tag }) => tag),
          [],
        ]);

        const file = path.join(folderWith({ 'book.csv': gradebook(all) }), 'book.csv');
        const filled = new Gradebook(file, 'Lab 1a').fill(marks);
        const rows = Papa.parse<string[]>(filled.text).data.slice(-all.length);
        all.forEach(({ tag }, i) => {
          const { student } = marks.find(({ mark }) => mark === tag);
          const isListed = [...filled.unclear, ...filled.withoutRow].some((line) =>
            line.startsWith(student),
          );
          expect(rows[i].at(-1)).toBe(isListed && !namesEveryone ? '' : `${tag}`);
        });
      },
    );
    await fc.assert(property, { seed: 2030, numRuns: 40 });
  },
);

const zips = (...names) => Object.fromEntries(names.map((name, i) => [name, zipOf(work(i))]));

test.each([
  [
    zips('Lab_1_20231234_Ann.zip', 'Lab_1_20231235_Bo.zip'),
    { Lab_1_20231234_Ann: 0, Lab_1_20231235_Bo: 1 },
  ],
  [
    { ...zips('all/ann_1_8_a.zip', 'all/bo_2_9_a.zip'), ...under('late/', work(2)) },
    { ann_1: 0, bo_2: 1, late: 2 },
  ],
  [zips('anon_aB3xQ_8_a.zip', 'LATE_anon_12345_9_a.zip'), { anon_aB3xQ: 0, anon_12345: 1 }],
  [zips('ann_1_8_a.zip', 'ann_1_9_a-0b1c2d3e-0000-4000-8000-0123456789ab.zip'), { ann_1: 1 }],
  [
    { 'ann_1_link.html': '', 'Default group_assignsubmission_file/LabOneA.ts': '1' },
    { 'ann_1': NaN, 'Default group': 1 },
  ],
  [zips('a/ann.zip', 'a/bo.zip', 'a/cy.zip'), { ann: 0, bo: 1, cy: 2 }],
  [zips('ann/v1.zip', 'ann/v2.zip', 'bo/v1.zip', 'bo/v2.zip'), { ann: 0, bo: 2 }],
])('the students are found in download %#', async (files, expected) => {
  expect((await studentsIn(folderWith(files))).found).toEqual(expected);
});

test('what stays ambiguous stops the run, and can be settled', async () => {
  const lookalikes = folderWith(zips('lab_1_20231234_ann.zip', 'lab_1_20231235_bo.zip'));
  await expect(studentsIn(lookalikes)).rejects.toThrow('--layout folders');
  expect((await studentsIn(lookalikes, { layout: 'folders' })).marks).toHaveLength(2);

  const mixed = folderWith({ ...zips('late/ann.zip', 'late/bo.zip'), ...under('cy/', work(2)) });
  await expect(studentsIn(mixed)).rejects.toThrow(
    /late, which holds ann.zip, bo.zip\n.*choices.csv/,
  );
  const chosenFolder = ({ name }) => (name === 'late' ? '*' : undefined);
  expect((await studentsIn(mixed, { chosenFolder })).found).toEqual({ ann: 0, bo: 1, cy: 2 });
});

onLinux('two names that are not UTF-8 stay two', async () => {
  const download = folderWith();
  ['Jos\xe9', 'Jos\xe8'].forEach((name, i) => {
    mkdirSync(Buffer.from(`${download}/${name}`, 'latin1'));
    writeFileSync(Buffer.from(`${download}/${name}/LabOneA.ts`, 'latin1'), `${i}`);
  });
  expect((await studentsIn(download)).found).toEqual({ 'Jos%E9': 0, 'Jos%E8': 1 });
});

test.each([
  ['Tuesday, 9 February 2027, 11:59 PM', '2027-02-09T23:59'],
  ['Dienstag, 9. Februar 2027, 00:05', '2027-02-09T00:05'],
  ['martes, 9 de marzo de 2027, 12:05', '2027-03-09T12:05'],
  ['вторник, 9 февраля 2027, 23:59', '2027-02-09T23:59'],
  ['2027年02月9日(火曜日) 23:59', '2027-02-09T23:59'],
  ['Feb 9, 2027 12:26 AM', '2027-02-09T00:26'],
  ['9 listopada 2027, 10:00', '2027-11-09T10:00'],
  ['2/9/2027 23:59', undefined],
  ['-', undefined],
])('the time %s is %s', (written, time) => {
  expect(built('download/times').readWrittenTime(written)?.slice(0, 16)).toBe(time);
});
