import ts from 'typescript';
import { branchesIn } from '../model/branches';
import { Call } from '../model/CallFinder';
import { Model } from '../model/Model';
import {
  Cell,
  classAround,
  isAssignment,
  isField,
  memberOf,
  nameOf,
  statementsOf,
  Unit,
  unwrap,
} from '../model/syntax';
import { DesignRule } from './rule';

/** With this many fields that others both get and set, a class is a struct with extra steps. */
const PAIRS_OF_A_STRUCT = 3;

export const bareSetter: DesignRule = {
  name: 'bare-setter',
  blocks: 2,
  why: 'Asking for a value, deciding, and then setting it is a public field with extra steps.',
  nextStep:
    'Replace the getter and the setter by one method that does the whole step inside the ' +
    'class, such as counting one more or starting a service.',

  find(model) {
    const methods = [...model.graph.live].filter((unit) => memberOf(unit) !== undefined);
    const outsideCalls = (method: Unit): Call[] =>
      model.graph
        .callsTo(method)
        .filter((call) => !model.isCodeOf(call.node, classAround(method)!));
    const getters = methods.filter((method) => fieldsGotBy(method, model).length > 0);
    const gotten = getters
      .filter((getter) => outsideCalls(getter).length > 0)
      .flatMap((getter) => fieldsGotBy(getter, model));
    const settings = methods.flatMap((setter) =>
      fieldsSetBy(setter, model).flatMap((field) =>
        outsideCalls(setter).map((call) => ({ setter, field, call })),
      ),
    );
    const pairs = [...new Set(settings.map(({ field }) => field))].filter((field) =>
      gotten.includes(field),
    );

    const isBranchedOn = (field: Cell, through: readonly Unit[]): boolean =>
      [...model.graph.live]
        .filter((unit) => !model.isCodeOf(unit, classAround(field)!))
        .flatMap(branchesIn)
        .some(({ conditions }) =>
          model
            .trace(conditions, {
              intoCall: (call) => call.targets.some((target) => through.includes(target)),
            })
            .cells.has(field),
        );
    const queries = methods.filter((method) => model.effectsOf(method).length === 0);

    return settings
      .filter(
        ({ field, call }) =>
          model
            .trace(call.args, {
              intoCall: (inner) => inner.targets.some((t) => getters.includes(t)),
            })
            .cells.has(field) ||
          isBranchedOn(field, call.args.some(isConstant) ? queries : getters) ||
          (pairs.includes(field) &&
            pairs.filter((pair) => classAround(pair) === classAround(field)).length >=
              PAIRS_OF_A_STRUCT),
      )
      .map(({ setter, field, call }) => ({
        node: call.node,
        seen:
          `${nameOf(field)} is read from outside, and steered through the bare setter ` +
          `${nameOf(memberOf(setter)!)}.`,
      }));
  },
};

/** The field of a method that is nothing but `return this.field`. */
function fieldsGotBy(method: Unit, model: Model): Cell[] {
  const [only, ...more] = statementsOf(method);
  const value = only !== undefined && ts.isReturnStatement(only) ? only.expression : only;
  return value === undefined || more.length > 0
    ? []
    : model.flow.cellsOf(unwrap(value as ts.Expression)).filter(isField);
}

/** The fields of a method that is nothing but `this.field = parameter`, once or more. */
function fieldsSetBy(method: Unit, model: Model): Cell[] {
  const fields = statementsOf(method)
    .filter((statement) => statement.getText() !== 'return this;')
    .map((statement) => {
      const step = ts.isExpressionStatement(statement) ? statement.expression : statement;
      const copiesParameter =
        isAssignment(step) &&
        step.operatorToken.getText() === '=' &&
        model.flow.cellsOf(step.right).some((cell) => cell.parent === method);
      return copiesParameter ? model.flow.cellsOf(step.left).filter(isField) : [];
    });
  return fields.every((each) => each.length > 0) ? fields.flat() : [];
}

function isConstant(value: ts.Expression): boolean {
  return /^(true|false|null|undefined|-?\d+)$/.test(value.getText());
}
