import ts from 'typescript';
import { closure } from '../../collections/sets';
import { Model } from '../model/Model';
import {
  classAround,
  hasModifier,
  isField,
  isModuleVariable,
  isStatic,
  memberOf,
  nameOf,
  ownNodes,
  resultsOf,
  unwrap,
} from '../model/syntax';
import { DesignRule } from './rule';

export const deadClass: DesignRule = {
  name: 'dead-class',
  blocks: null,
  why: 'Code that never runs misleads the reader, and earns nothing.',
  nextStep: 'Use the class, or delete it.',

  find(model) {
    const { resolver, graph } = model;
    // A class that a used class names is part of its offer, even if this program never gets there.
    const used = closure<ts.Node>(
      [...graph.live].map((unit) => classAround(unit) ?? unit),
      (code) =>
        resolver.units
          .filter((unit) => (classAround(unit) ?? unit) === code)
          .flatMap(ownNodes)
          .filter((node) => ts.isIdentifier(node) && isUse(node))
          .flatMap(resolver.declarationsOf)
          .filter(ts.isClassLike),
    );
    return resolver.classes
      .filter((each) => model.isStarted() && !used.has(each))
      .map((node) => ({ node, seen: `The program never uses the class ${nameOf(node)}.` }));
  },
};

export const staticState: DesignRule = {
  name: 'static-state',
  blocks: null,
  why: "A second simulation in the same program would carry on from the first one's values.",
  nextStep: 'Keep it in an instance field of an object that each run makes anew.',

  find(_model, loop) {
    const results = loop === undefined ? [] : [...loop.outer.totals(), ...loop.outer.pending];
    return results
      .filter((cell) => isModuleVariable(cell) || (isField(cell) && isStatic(cell)))
      .map((node) => ({ node, seen: `${nameOf(node)} is kept once for the whole program.` }));
  },
};

export const exposedCollection: DesignRule = {
  name: 'exposed-collection',
  blocks: null,
  why: 'Nothing stops a caller from changing it.',
  nextStep: 'Return a copy, or give the method a readonly return type.',

  find(model) {
    return [...model.graph.live]
      .filter(
        (unit) =>
          memberOf(unit) && !hasModifier(unit, ts.ModifierFlags.NonPublicAccessibilityModifier),
      )
      .filter((method) => !/readonly/i.test((method as ts.MethodDeclaration).type?.getText() ?? ''))
      .flatMap(resultsOf)
      .flatMap((node) =>
        ownCollections(node, model).map((field) => ({
          node,
          seen: `The collection in ${field} is handed out.`,
        })),
      );
  },
};

function isUse(name: ts.Node): boolean {
  return ts.isNewExpression(name.parent) || ts.isPropertyAccessExpression(name.parent);
}

function ownCollections(result: ts.Expression, model: Model): string[] {
  return model.flow
    .cellsOf(unwrap(result))
    .filter((cell) => isField(cell) && classAround(cell) === classAround(result))
    .filter((field) => model.resolver.isCollection(field))
    .map(nameOf);
}
