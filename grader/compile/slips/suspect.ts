import ts from 'typescript';
import { Module } from '../../run/guest/protocol';
import { Finding } from '../../submission/finding';
import { fileOf, findingAt, lineAt, lineOf } from '../syntax';

/** How one case failed. */
export interface Symptom {
  /** What was thrown, if the program crashed. */
  readonly error: string | null;

  /** Innermost first, as in `Shop.ts:12`. */
  readonly frames: readonly string[];
  readonly inputHasDecimals: boolean;
  readonly printedNothing: boolean;
  readonly printedNaNOrUndefined: boolean;

  /** Whether the last line was the same for every failing case that is given in the same way. */
  readonly ignoresInput: boolean;

  /** Whether the last line has not even the form of an answer. */
  readonly endsWithOtherText: boolean;
}

/** A program that compiles, and fails. */
export interface FailingProgram {
  readonly checker: ts.TypeChecker;

  /** The student's own, with the entry file first. */
  readonly files: readonly ts.SourceFile[];
  readonly modules: Readonly<Record<string, Module>>;
}

/** Code that looks like a slip. It is named only if it accounts for what the run really did. */
export interface Suspect {
  readonly finding: Finding;
  explains(symptom: Symptom): boolean;
}

/** Unless it is told otherwise, the suspect accounts for a wrong answer but not for a crash. */
export function suspectAt(
  node: ts.Node,
  message: string,
  explains: Suspect['explains'] = didNotCrash,
): Suspect {
  return { finding: findingAt(node, 'slip', message), explains };
}

export function didNotCrash({ error }: Symptom): boolean {
  return !error;
}

export function endedSilently({ printedNothing, error }: Symptom): boolean {
  return printedNothing && !error;
}

/** Whether a stack frame, such as `Shop.ts:12`, points at one of the node's lines. */
export function holdsFrame(node: ts.Node, frame: string | undefined): boolean {
  const [, file, line] = /^(.*):(\d+)$/.exec(frame ?? '') ?? [];
  return (
    file === fileOf(node) &&
    Number(line) >= lineOf(node) &&
    Number(line) <= lineAt(node.getSourceFile(), node.end)
  );
}
