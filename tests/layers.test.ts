import { isBuiltin } from 'node:module';
import path from 'node:path';
import { filesIn, read } from './support/files';

/** What each of the grader's files imports from the others. */
const imports = new Map(
  Object.entries(filesIn('grader')).map(([file, text]) => [
    file,
    // A lesson's examples have imports of their own, inside a template.
    [...text.replace(/`[^`]*`/g, '').matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(
      ([, target]) => `${path.posix.join(path.posix.dirname(file), target)}.ts`,
    ),
  ]),
);

test("each folder imports only from those before it in the contributor's guide", () => {
  const order = [...read('docs/contributor.md').matchAll(/^\| (.*?) \|/gm)].flatMap(
    ([, cell]) => cell.match(/\w+(?=\/)/g) ?? [],
  );
  const rank = (file) => order.indexOf(file.split('/')[0]);
  const backwards = [...imports].flatMap(([file, targets]) =>
    targets.filter((target) => rank(target) > rank(file)).map((target) => `${file} -> ${target}`),
  );
  expect(backwards).toEqual([]);
});

test('the built grader needs no package that an install leaves out', () => {
  const needed = Object.entries(filesIn('dist'))
    .filter(([file]) => file.endsWith('.js'))
    .flatMap(([, text]) => [...text.matchAll(/require\(["']((?:@[\w-]+\/)?[\w-]+)["'/]/g)])
    .map(([, name]) => name)
    .filter((name) => !isBuiltin(name));
  const { dependencies } = JSON.parse(read('package.json'));
  expect(needed).toContain('yaml');
  expect(needed.filter((name) => !(name in dependencies))).toEqual([]);
});

test('no file imports itself, by however long a way', () => {
  const cyclic = [...imports.keys()].filter((file) => {
    const reached = new Set(imports.get(file));
    reached.forEach((each) => imports.get(each)!.forEach((next) => reached.add(next)));
    return reached.has(file);
  });
  expect(cyclic).toEqual([]);
});
