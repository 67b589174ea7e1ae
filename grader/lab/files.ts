import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { UsageError } from './UsageError';

/** Reads a file of the staff's, less its byte-order mark. */
export function readText(file: string): string {
  const bytes = readBytes(file);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${file} is not UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in Excel).`);
  }
}

export function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

/** Reads a JSON file, and reports everything that is wrong with it at once. */
export function readJson<S extends v.GenericSchema>(
  file: string,
  schema: S,
  migrate = (contents: unknown): unknown => contents,
): v.InferOutput<S> {
  const parsed = v.safeParse(schema, migrate(parseJson(file)));
  if (!parsed.success) {
    throw new UsageError([`${file} has mistakes:`, ...parsed.issues.map(describe)].join('\n  '));
  }
  return parsed.output;
}

export function parseJson(file: string): unknown {
  const text = readText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${file} is not valid JSON: ${(error as Error).message}`);
  }
}

function describe(issue: v.BaseIssue<unknown>): string {
  const where = v.getDotPath(issue) ?? 'the whole file';
  if (issue.expected === 'never') {
    return `${where}: there is no such setting`;
  }
  return `${where}: ${issue.input === undefined ? 'is missing' : issue.message}`;
}
