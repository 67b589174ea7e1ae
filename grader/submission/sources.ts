import { Limits } from '../lab/lab';
import { isSource, ListedFile } from './listing';
import { Refusal } from './Refusal';

/** A file that cannot be used is no fault until something imports it. */
export type Source = { readonly text: string } | { readonly unusable: 'too-large' | 'link-out' };

/** A submission's .ts files by relative path. Later steps see this and never the disk. */
export type Sources = ReadonlyMap<string, Source>;

export async function readSources(files: readonly ListedFile[], limits: Limits): Promise<Sources> {
  const largest = limits.sourceKilobytes * 1024;
  const wanted = files.filter((file) => isSource(file.path));
  const bytes = wanted.reduce((sum, file) => sum + (file.size > largest ? 0 : file.size), 0);
  if (bytes > limits.archiveMegabytes * 2 ** 20) {
    throw new Refusal(`The .ts files add up to more than ${limits.archiveMegabytes} MB.`);
  }

  const sources = new Map<string, Source>();
  for (const file of wanted.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    if (file.escapes) {
      sources.set(file.path, { unusable: 'link-out' });
    } else if (file.size > largest) {
      sources.set(file.path, { unusable: 'too-large' });
    } else {
      sources.set(file.path, { text: new TextDecoder().decode(await file.read()) });
    }
  }
  return sources;
}

export function textOf(source: Source | undefined): string | undefined {
  return source !== undefined && 'text' in source ? source.text : undefined;
}

export function withoutLayout(code: string): string {
  return code.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|\s/g, '');
}
