import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { GRADER_ROOT, KIT_LAB, KIT_ROOT } from './kit';

export function digest(...parts: readonly (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}

let ofGrader: string | undefined;

/** Changes with the grader's code, and with the pinned versions of the compiler and the linter. */
export function graderDigest(): string {
  if (ofGrader === undefined) {
    const code = readdirSync(GRADER_ROOT, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.js'))
      .sort()
      .map((file) => path.join(GRADER_ROOT, file));
    const settings = [path.join(KIT_ROOT, 'package.json'), path.join(KIT_LAB, 'tsconfig.json')];
    ofGrader = digest(...[...code, ...settings].map((file) => readFileSync(file)));
  }
  return ofGrader;
}

/** Git and editors may change line ends, which changes nothing here. */
export function textDigest(contents: Uint8Array | string): string {
  const text = Buffer.from(contents).toString().replaceAll('\r\n', '\n');
  return createHash('sha256').update(text).digest('base64');
}
