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
    'Move this whole branch into the class that has that state, or into a new class along with ' +
    'the state. Tell that object what happened and let it choose. It may schedule events.',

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
      const how = `with a branch that depends on ${nameOf(asked[0])}`;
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
