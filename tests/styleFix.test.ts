import { chmodSync, linkSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { folderWith, read } from './support/files';
import { labkit, onPosix } from './support/labkit';

const UNTIDY = '// José Müller\nlet a=1;\n';
const TIDY = '// José Müller\nlet a = 1;\n';

const UNDECODABLE = {
  'latin1.ts': Buffer.from(UNTIDY, 'latin1'),
  'utf16le.ts': Buffer.from(`\ufeff${UNTIDY}`, 'utf16le'),
  'utf16be.ts': Buffer.from(`\ufeff${UNTIDY}`, 'utf16le').swap16(),
  'utf16-no-mark.ts': Buffer.from('//a\n', 'utf16le'),
};
const depths = [...Array(12).keys()].map((depth) => '  '.repeat(depth));
const MENDED = [
  ['utf8', UNTIDY, TIDY],
  ['byte-order-mark', `\ufeff  ${UNTIDY}`, `\ufeff${TIDY}`],
  ['crlf', 'if (a) b();\r\n', 'if (a) {\r\n  b();\r\n}\r\n'],
  ['continuation', '{\n    f(a,\n      b);\n}\n', '{\n  f(a,\n    b);\n}\n'],
  ['tabs', '{\n\t// why\n\ta\n\t\t.b();\n}\n', '{\n  // why\n  a\n    .b();\n}\n'],
  [
    'template',
    '{\nf(`\n\t a ${b}\n`, () => {\nc;\n});\n}\n',
    '{\n  f(`\n\t a ${b}\n`, () => {\n    c;\n  });\n}\n',
  ],
  ['header', 'class A\nimplements B {\nc;\n}\n', 'class A\n  implements B {\n  c;\n}\n'],
  [
    'deep',
    `${'if (a) '.repeat(depths.length)}b;\n`,
    depths.reduceRight((body, at) => `${at}if (a) {\n${body}${at}}\n`, `  ${depths.at(-1)}b;\n`),
  ],
];

let folder;
let run;
beforeAll(async () => {
  folder = folderWith({
    ...UNDECODABLE,
    ...Object.fromEntries(MENDED.map(([name, text]) => [`${name}.ts`, text])),
  });
  linkSync(path.join(folder, 'utf8.ts'), path.join(folder, 'utf8.before'));
  chmodSync(path.join(folder, 'utf8.ts'), 0o750);
  run = await labkit(['fix', folder]);
});

test.each(MENDED)('fix mends %s', (name, _, wanted) => {
  expect(read(folder, `${name}.ts`)).toBe(wanted);
});

test.each(Object.entries(UNDECODABLE))('fix refuses %s and keeps its bytes', (name, bytes) => {
  expect(readFileSync(path.join(folder, name))).toEqual(bytes);
  expect(/save it as UTF-8: (.*)/.exec(run.stdout)![1]).toContain(name);
  expect(run.code).toBe(1);
});

onPosix('fix swaps in a whole new file, with the same permissions', () => {
  expect(read(folder, 'utf8.before')).toBe(UNTIDY);
  expect(statSync(path.join(folder, 'utf8.ts')).mode & 0o777).toBe(0o750);
});

test.each(['let a = 1;\nif (a > 0) // why\n  a++;\n', 'let a = 1;\nwhile (a-- > 0);\n'])(
  'fix does not trade one broken rule for another in %j',
  async (code) => {
    const folder = folderWith({ 'LabOneA.ts': code });
    await labkit(['fix', folder]);
    expect(read(folder, 'LabOneA.ts')).toBe(code);
  },
);

test('a mend that would break another rule does not hold up the other mends', async () => {
  const folder = folderWith({ 'LabOneA.ts': 'let a=1;\nif (a > 0) // why\n      a++;\n' });
  await labkit(['fix', folder]);
  expect(read(folder, 'LabOneA.ts')).toBe('let a = 1;\nif (a > 0) // why\n  a++;\n');
  const again = await labkit(['fix', folder]);
  expect([again.code, again.stdout]).toEqual([1, expect.stringContaining('break another rule')]);
});

test('fix passes over the hidden files that the grader does', async () => {
  const folder = folderWith({ '._LabOneA.ts': '\0\x05\x16\x07', '.history/LabOneA.ts': UNTIDY });
  const { code, stdout } = await labkit(['fix', folder]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('no layout to mend')]);
  expect(read(folder, '.history/LabOneA.ts')).toBe(UNTIDY);
});
