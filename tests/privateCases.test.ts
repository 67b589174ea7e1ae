import { filesIn, folderWith, write } from './support/files';
import { classOf, labkit, labWith, NO_DESIGN, resultsIn } from './support/labkit';

/** Each tries to carry the number in a private input out, or to make the grader take the blame. */
const ENDINGS = {
  'prints-it': 'console.log(secret); console.error(secret);',
  'throws-it': 'throw new Error(String(secret));',
  'exits-with-it': 'process.exit(secret);',
  'exits-unheard': 'process.removeAllListeners(); process.exit(secret);',
  'exits-by-the-raw-call': 'any.reallyExit(secret);',
  'breaks-the-handler-of-exceptions': 'any._fatalException = () => { throw 1; }; throw secret;',
  'throws-what-cannot-be-shown':
    "throw Object.defineProperty(new Error(), 'stack', { get() { throw secret; } });",
  'throws-on-exit': "process.on('exit', () => { throw secret; });",
  'breaks-the-built-ins':
    "require('string_decoder').StringDecoder.prototype.end = () => { throw secret; };",
  'spoils-a-notice': "String.prototype.slice = () => undefined as any; require('fs').rmSync('a');",
  'names-it-as-a-file': "require('fs').readFileSync(String(secret));",
  'overflows-the-stack': 'const f = (): never => f(); f();',
  'floods': 'for (;;) console.log(String(secret).repeat(1000));',
  'loops': 'for (;;) {}',
};

test('however a program ends in a private case, its report is that of a wrong answer', async () => {
  const program = (ending) => `const any: any = process;
    const secret = Number(require('fs').readFileSync(0, 'utf8'));
    if (secret > 1) { ${ending} } else { console.log('ok'); }`;
  const submissions = Object.entries({ wrong: '', ...ENDINGS }).map(([name, ending]) => [
    name,
    program(ending),
  ]);
  const out = folderWith();
  const lab = labWith(
    { 'open.txt': '1', 'open.out': 'ok' },
    { ...NO_DESIGN, points: { cases: 2, style: 0, design: [] } },
  );
  write(lab, { 'reference/LabOneA.ts': "console.log('ok');" });
  const secret = folderWith({ 'hidden.txt': '77', 'hidden.out': 'ok' });
  const args = [classOf(Object.fromEntries(submissions)), '--out', out, '--lab', lab];
  expect(await labkit(['class', ...args, '--private-cases', secret])).toMatchObject({ code: 0 });

  const beforeStyle = (text) =>
    text
      .replace(/^.*?, /, '')
      .replace(/.*style rules.*/, '')
      .split('\nStyle')[0];
  const reports = Object.values(filesIn(`${out}/feedback`)).map(beforeStyle);
  expect([reports.length, new Set(reports).size]).toEqual([submissions.length, 1]);
  expect(reports[0]).toMatch(/1\/2.*private: hidden/s);
  expect(JSON.stringify(resultsIn(out))).not.toMatch(/\b77\b/);
});
