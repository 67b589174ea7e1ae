import ts from 'typescript';
import { findMainLoop } from './model/mainLoop';
import { Model } from './model/Model';
import { deadClass, exposedCollection, staticState } from './rules/advice';
import { bareSetter } from './rules/bareSetter';
import { leakedCollection } from './rules/leakedCollection';
import { loopDecides } from './rules/loopDecides';
import { noEventLoop } from './rules/noEventLoop';
import { noMethods } from './rules/noMethods';
import { outsideWrite } from './rules/outsideWrite';
import { DesignRule } from './rules/rule';
import { sharedVariable } from './rules/sharedVariable';
import { workOutsideObjects } from './rules/workOutsideObjects';
import { byPlace, Finding } from '../submission/problem';

export interface DesignFinding extends Finding {
  /** The level that this stands in the way of, or null for advice that costs no points. */
  readonly blocks: number | null;
  readonly why: string;
  readonly nextStep: string;
}

export interface Design {
  readonly level: number;

  /** What stands between the work and the next level, and then advice. */
  readonly findings: readonly DesignFinding[];
}

const RULES: readonly DesignRule[] = [
  noMethods,
  outsideWrite,
  bareSetter,
  leakedCollection,
  sharedVariable,
  workOutsideObjects,
  noEventLoop,
  loopDecides,
  deadClass,
  staticState,
  exposedCollection,
];

/** Judges a program whose entry file comes first. Findings name files as `nameFile` does. */
export function judgeDesign(
  program: ts.Program,
  files: readonly ts.SourceFile[],
  highestLevel: number,
  nameFile: (fileName: string) => string,
): Design {
  const model = new Model(program.getTypeChecker(), files);
  const loop = findMainLoop(model);

  const findingsFor = (blocks: number | null): DesignFinding[] =>
    RULES.filter((rule) => rule.blocks === blocks).flatMap(
      ({ name: rule, why, nextStep, find }) => {
        const findings = find(model, loop).map(({ node, seen }) => ({
          rule,
          file: nameFile(node.getSourceFile().fileName),
          line: lineOf(node),
          message: seen,
          blocks,
          why,
          nextStep,
        }));
        return [...new Map(findings.map((each) => [JSON.stringify(each), each])).values()].sort(
          byPlace,
        );
      },
    );

  for (let level = 0; level < highestLevel; level++) {
    const obstacles = findingsFor(level + 1);
    if (obstacles.length > 0) {
      return { level, findings: [...obstacles, ...findingsFor(null)] };
    }
  }
  return { level: highestLevel, findings: findingsFor(null) };
}

function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}
