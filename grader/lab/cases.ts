import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { readText } from './files';
import { CASES_FOLDER, LAB_FILE } from './kit';
import { Lab } from './lab';
import { UsageError } from './UsageError';

export type Comparison = Pick<Lab, 'compare' | 'tolerance'>;

export interface Case extends Comparison {
  readonly name: string;
  readonly input: string;

  /** Where only the last line is compared, those before it are a trace. */
  readonly output: string;
  readonly asFile: boolean;
  readonly isPrivate: boolean;
}

export interface CaseOptions {
  readonly case?: string;
  readonly cases?: string;
  readonly privateCases?: string;
}

export function loadCases(lab: Lab, options: CaseOptions = {}): Case[] {
  const cases = readCases(lab, options.cases ?? path.join(lab.folder, CASES_FOLDER), false);
  for (const [key, names] of Object.entries({
    fileArgumentCases: lab.fileArgumentCases,
    caseWeights: Object.keys(lab.caseWeights),
  })) {
    const unknown = names.find((name) => !cases.some((each) => each.name === name));
    if (options.cases === undefined && unknown !== undefined) {
      throw new UsageError(`${LAB_FILE}: ${key} names ${unknown}, which is not a case.`);
    }
  }
  if (options.privateCases !== undefined) {
    cases.push(...readCases(lab, options.privateCases, true));
  }
  return options.case === undefined ? cases : onlyCase(cases, options.case);
}

export function toCase(lab: Lab, own: Pick<Case, 'name' | 'input' | 'output' | 'isPrivate'>): Case {
  const { compare, tolerance, fileArgumentCases } = lab;
  return { ...own, compare, tolerance, asFile: fileArgumentCases.includes(own.name) };
}

export function readInput(file: string): string {
  return readText(file).replace(/\r\n?/g, '\n');
}

export function caseFiles({ name, input, output }: Case, folder = '.'): [string, string][] {
  return [
    [path.posix.join(folder, `${name}.txt`), input],
    [path.posix.join(folder, `${name}.out`), output],
  ];
}

export function onlyCase(cases: Case[], wanted: string): Case[] {
  const name = path
    .basename(wanted)
    .replace(/\.(txt|out)$/i, '')
    .toLowerCase();
  const chosen = cases.filter((each) => each.name.toLowerCase() === name);
  if (chosen.length === 0) {
    const names = cases.map((each) => each.name).join(', ');
    throw new UsageError(`There is no case called ${wanted}. The cases are: ${names}.`);
  }
  return chosen;
}

function readCases(lab: Lab, folder: string, isPrivate: boolean): Case[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`There is no folder of cases at ${folder}.`);
  }
  const files = readdirSync(folder).filter((file) => /^[^.].*\.(txt|out)$/i.test(file));
  const names = [...new Set(files.map((file) => path.parse(file).name))].sort();
  if (names.length === 0) {
    throw new UsageError(`${folder} holds no case. A case is NAME.txt beside NAME.out.`);
  }

  const read = (name: string, extension: string): string => {
    const file = files.find(
      (each) => each.startsWith(name) && each.slice(name.length).toLowerCase() === extension,
    );
    if (file === undefined) {
      const hint = extension === '.out' ? ' labkit answers writes it.' : '';
      throw new UsageError(`The case ${name} in ${folder} has no ${name}${extension}.${hint}`);
    }
    return readInput(path.join(folder, file));
  };
  return names.map((name) => {
    const output = read(name, '.out');
    if (output.trim() === '') {
      throw new UsageError(`${name}.out in ${folder} is empty. Its last line must be the answer.`);
    }
    return toCase(lab, { name, input: read(name, '.txt'), output, isPrivate });
  });
}
