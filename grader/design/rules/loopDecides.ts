import ts from 'typescript';
import { canChoose, findDecisions } from '../model/decisions';
import { classAround, isUnit, nameOf } from '../model/syntax';
import { DesignRule } from './rule';

export const loopDecides: DesignRule = {
  name: 'loop-decides',
  blocks: 3,
  why:
    'Code that runs or stores events should work for any shop. As it is, each new rule of the ' +
    'shop changes it.',
  nextStep:
    'Move the choice, and the state that it looks at, into a class that knows nothing of ' +
    'the loop. Tell that object what happened and let it choose; it may schedule or return events.',

  find(model, loop) {
    if (loop?.events === undefined) {
      return [];
    }
    const machinery = [...loop.events.machinery(), ...model.graph.ownersOf(loop.outer.node)];
    const isMachinery = (code: ts.Node): boolean =>
      model.graph
        .ownersOf(code)
        .every((owner) => machinery.some((part) => model.resolver.derivesFrom(owner, part)));

    const sightings = findDecisions(model, loop, isMachinery).map(({ node, asked }) => {
      const decider = nameOf(model.graph.ownersOf(node)[0] ?? model.entryPoint());
      const how = `by looking at ${nameOf(asked[0])}`;
      return { node, seen: `${decider} runs or stores the events, and also decides, ${how}.` };
    });
    const othersChoose = loop.outer.parts
      .filter(isUnit)
      .some(
        (unit) => classAround(unit) !== undefined && !isMachinery(unit) && canChoose(unit, model),
      );
    const seen = 'No class outside this loop and its store of events takes any decision.';
    return sightings.length > 0 || othersChoose ? sightings : [{ node: loop.events.node, seen }];
  },
};
