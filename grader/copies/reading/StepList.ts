import ts from 'typescript';
import { lineAt, lineOf } from '../../compile/syntax';
import { Span } from '../pair';
import { Outline, Place, Step } from './step';
import { Term, within } from './term';

/** Far more than any solution. A `switch` repeats its subject, so text alone is no bound. */
const MOST_TERMS = 100_000;

/** Gathers a program's steps as they are read. */
export class StepList implements Outline {
  public readonly steps: Step[] = [];
  public readonly functions: Set<string> = new Set();
  private size: number = 0;

  public add(kind: Step['kind'], term: Term, node: ts.Node, { owner, guard }: Place): void {
    if (this.size < MOST_TERMS) {
      this.size += within(term).length;
      this.steps.push({ id: this.steps.length, kind, term, span: spanOf(node), owner, guard });
    }
  }

  /** Returns the place of the steps that the test guards. */
  public addTest(term: Term, node: ts.Node, place: Place): Place {
    this.add('test', term, node, place);
    return { owner: place.owner, guard: this.steps.length - 1 };
  }
}

function spanOf(node: ts.Node): Span {
  const source = node.getSourceFile();
  return { file: source.fileName, from: lineOf(node), to: lineAt(source, node.end) };
}
