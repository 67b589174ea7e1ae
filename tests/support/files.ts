import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { zipSync } from 'fflate';

export const ROOT = path.resolve(__dirname, '..', '..');

const SCRATCH = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'labkit-test-')));
afterAll(() => fs.rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 }));

/** A new folder with these files, by relative path. It is removed when the test file is done. */
export function folderWith(files = {}) {
  return write(fs.mkdtempSync(path.join(SCRATCH, 'f')), files);
}

export function write(folder, files) {
  for (const [name, content] of Object.entries<string | Uint8Array>(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export function read(...parts) {
  return fs.readFileSync(path.resolve(ROOT, ...parts), 'utf8');
}

export function filesIn(folder): Record<string, string> {
  const full = path.resolve(ROOT, folder);
  const names = fs
    .readdirSync(full, { recursive: true, encoding: 'utf8' })
    .filter((name) => fs.statSync(path.join(full, name)).isFile());
  return Object.fromEntries(names.map((name) => [name.replaceAll('\\', '/'), read(full, name)]));
}

export function under(prefix, files) {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [prefix + name, text]));
}

export function zipOf(files) {
  const entries = Object.entries<any>(files).map(([name, text]) => [name, Buffer.from(text)]);
  return zipSync(Object.fromEntries(entries));
}

/** Replaces text that must be there, so that a fixture cannot silently stay unchanged. */
export function edit(text, from, to) {
  if (!text.includes(from)) {
    throw new Error(`The fixture has no ${from}`);
  }
  return text.replace(from, () => to);
}
