/**
 * Shows what a new requirement cost a design: which of the classes from the lab before it changed.
 */
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { textDigest } from '../lab/digest';
import { readJson } from '../lab/files';
import { Lab, mainClassOf } from '../lab/lab';
import { Sources, textOf, withoutLayout } from '../submission/sources';

/** Lies beside the student's work, which it is no part of. */
export const CARRIED_FILE = '.carried.json';

/** A hash of each class's code, by its name. */
export type Classes = Readonly<Record<string, string>>;

const CLASS_START = /^(?=(?:export )?(?:default )?(?:abstract )?class )/m;

/** Comments, layout and imports are left out, so that to document a class is not to change it. */
export function classesIn(sources: Sources): Classes {
  const parts = [...sources.values()].flatMap((source) => textOf(source)?.split(CLASS_START) ?? []);
  return Object.fromEntries(
    parts.flatMap((part) => {
      const name = /^(?:\w+ )*?class (\w+)/.exec(part)?.[1];
      return name === undefined ? [] : [[name, textDigest(withoutLayout(part))]];
    }),
  );
}

/** The work of the lab before, with its entry file and main class renamed. */
export function renamed(sources: Sources, from: string, to: string): Map<string, { text: string }> {
  const mainClass = new RegExp(`\\b${mainClassOf(from)}\\b`, 'g');
  return new Map(
    [...sources].flatMap(([file, source]) => {
      const text = textOf(source)?.replace(mainClass, mainClassOf(to));
      return text === undefined ? [] : [[file === from ? to : file, { text }] as const];
    }),
  );
}

/** A class that is gone is not counted: it may have become provided code. */
export function changedClasses(before: Classes, now: Classes): string[] {
  return Object.keys(before).filter((name) => name in now && before[name] !== now[name]);
}

export function noteOnChanges(folder: string, sources: Sources, { follows }: Lab): string[] {
  const file = path.join(folder, '..', CARRIED_FILE);
  if (follows === undefined || !existsSync(file)) {
    return [];
  }
  const [before, now] = [readJson(file, v.record(v.string(), v.string())), classesIn(sources)];
  const changed = changedClasses(before, now);
  const gone = Object.keys(before).filter((name) => !(name in now));
  const names = changed.length === 0 ? '' : ` (${changed.join(', ')})`;
  const removed = gone.length === 0 ? '' : `, and removed ${gone.join(', ')}`;
  return [
    `For no points: this lab has changed ${changed.length} of the ${Object.keys(before).length} ` +
      `classes that you carried${names}${removed}. ` +
      `In the model solution it changed ${follows.classesChanged}.`,
  ];
}
