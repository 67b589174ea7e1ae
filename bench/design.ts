import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CLI, header, medianSeconds, newFolder, node, ROOT, row } from './measure';

const METHODS_IN_A_FILE = 10;

/** How marking grows with the amount of code that runs. */
export async function benchDesign(): Promise<void> {
  header('Methods that run for each arrival', 'Seconds', 'Beyond the first row');
  const [least, ...more] = [0, 20, 200].map((methods) => {
    const work = withMethods(methods);
    return [methods, medianSeconds(3, () => node([CLI, 'grade', work]))];
  });
  [least, ...more].forEach(([methods, time]) => row(methods, time, time - least[1]));
}

/** A sound design whose every arrival passes through a chain of stored callbacks. */
function withMethods(count: number): string {
  const folder = newFolder();
  cpSync(path.join(ROOT, 'tests/fixtures/solution'), folder, { recursive: true });
  const names = Array.from({ length: count / METHODS_IN_A_FILE }, (_, i) => `Part${i}`);
  const methods = Array.from(
    { length: METHODS_IN_A_FILE },
    (_, i) =>
      `  public step${i}(time: number): number {\n    this.later.push(() => time + ${i});\n` +
      `    return ${i === 0 ? '' : `this.step${i - 1}(time) + `}this.later.pop()!();\n  }\n`,
  );
  for (const name of names) {
    const fields = '  private readonly later: (() => number)[] = [];\n';
    writeFileSync(
      path.join(folder, `${name}.ts`),
      `export class ${name} {\n${[fields, ...methods].join('\n')}}\n`,
    );
  }
  const shop = path.join(folder, 'Shop.ts');
  const imports = names.map((name) => `import { ${name} } from './${name}';\n`).join('');
  const calls = names.map(
    (name) => `    this.totalWait += 0 * new ${name}().step${METHODS_IN_A_FILE - 1}(now);\n`,
  );
  writeFileSync(
    shop,
    imports + readFileSync(shop, 'utf8').replace('    if (!this.busy)', `${calls.join('')}$&`),
  );
  return folder;
}
