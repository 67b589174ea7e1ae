import ts from 'typescript';
import { findDecisions } from '../model/decisions';
import { Loop } from '../model/Loop';
import { Model } from '../model/Model';
import {
  classAround,
  contains,
  isField,
  isFunction,
  isStatic,
  memberOf,
  nameOf,
} from '../model/syntax';
import { DesignRule } from './rule';

export const workOutsideObjects: DesignRule = {
  name: 'work-outside-objects',
  blocks: 2,
  why: 'Logic in the main class or in procedures cannot be reused, or changed one part at a time.',
  nextStep:
    'Move this into an instance method of the object that it concerns. The main class ' +
    'only reads input, schedules the arrivals, starts the run and prints the result.',

  find(model, loop) {
    if (loop === undefined) {
      return [];
    }
    const { outer, events } = loop;
    const sightings = findDecisions(model, loop, (code) => model.isMainCode(code)).map(
      (decision) => ({
        node: decision.node,
        seen:
          `${classAround(decision.node) ? model.mainName : 'A free function'} decides what ` +
          `happens, by looking at ${nameOf(decision.asked[0])}.`,
      }),
    );
    if (events !== undefined && handlesEventsInMain(events, model)) {
      sightings.unshift({
        node: events.node,
        seen: `${model.mainName} takes and runs the events itself.`,
      });
    }
    if (sightings.length === 0 && !outer.parts.some((code) => isInObject(code, model))) {
      sightings.push({ node: outer.node, seen: 'The simulation runs without calling any object.' });
    }
    return sightings;
  },
};

/** `while (simulator.step())` only starts the run, and so does a loop in a module of its own. */
function handlesEventsInMain(events: Loop, model: Model): boolean {
  const isInMain =
    model.isMainCode(events.node) &&
    events.node.getSourceFile() === model.entryPoint().getSourceFile();
  return (
    isInMain &&
    (events.takenEvents().some((node) => contains(events.node, node)) ||
      [...events.pending].some((cell) => !isField(cell) && model.isMainCode(cell)))
  );
}

function isInObject(code: ts.Node, model: Model): boolean {
  return (
    !model.isMainCode(code) &&
    ts.findAncestor(code, (node) => {
      const member = isFunction(node) ? memberOf(node) : undefined;
      return member === undefined
        ? ts.isConstructorDeclaration(node) && node !== code
        : !isStatic(member);
    }) !== undefined
  );
}
