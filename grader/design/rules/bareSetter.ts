import ts from 'typescript';
import { branchesIn } from '../model/branches';
import { Call } from '../model/CallFinder';
import { Model } from '../model/Model';
import {
  Cell,
  classAround,
  isAssignment,
  isField,
  memberAccess,
  memberOf,
  nameOf,
  statementsOf,
  Unit,
  unwrap,
} from '../model/syntax';
import { DesignRule } from './rule';

/** One call, from outside, of a method that only copies a parameter into a field. */
interface Setting {
  readonly setter: Unit;
  readonly field: Cell;
  readonly call: Call;
}

/** With this many fields that others both get and set, a class is a struct with extra steps. */
const PAIRS_OF_A_STRUCT = 3;

export const bareSetter: DesignRule = {
  name: 'bare-setter',
  blocks: 2,
  why: 'Asking for a value, deciding, and then setting it is a public field with extra steps.',
  nextStep:
    'Replace the getter and the setter by one method that does the whole step inside the ' +
    'class, such as counting one more or starting a service. First values go to the constructor.',

  find(model) {
    const methods = [...model.graph.live].filter((unit) => memberOf(unit) !== undefined);
    const getters = methods.filter((method) => fieldsGotBy(method, model).length > 0);
    const queries = methods.filter((method) => model.effectsOf(method).length === 0);
    const settings = methods.flatMap((setter) => settingsThrough(setter, model));

    const pairs = getters
      .filter((getter) => outsideCalls(getter, model).length > 0)
      .flatMap((getter) => fieldsGotBy(getter, model))
      .filter((field) =>
        settings.some((each) => each.field === field && !fillsInNewObject(each.call, model)),
      );
    const isOfStruct = (field: Cell): boolean =>
      pairs.includes(field) &&
      new Set(pairs.filter((pair) => classAround(pair) === classAround(field))).size >=
        PAIRS_OF_A_STRUCT;

    const steers = ({ field, call }: Setting): boolean => {
      const asks = (values: readonly ts.Node[], through: readonly Unit[]): boolean =>
        model
          .trace(values, {
            intoCall: ({ targets }) => targets.some((target) => through.includes(target)),
          })
          .cells.has(field);
      const caller = classAround(call.node);
      const conditions = [...model.graph.live]
        .filter((unit) => classAround(unit) === caller)
        .flatMap(branchesIn)
        .flatMap((branch) => branch.conditions);
      // `seat(customer)` after `isFree()` is telling. `setWaiting(null)` dictates the state itself.
      const askedThrough = call.args.some(isConstant) ? queries : getters;
      const isDictated = asks(conditions, askedThrough) || isOfStruct(field);
      return asks(call.args, getters) || (isDictated && !fillsInNewObject(call, model));
    };

    return settings.filter(steers).map(({ setter, field, call }) => ({
      node: call.node,
      seen:
        `This code gets ${nameOf(field)} and sets it through ${nameOf(memberOf(setter)!)}, ` +
        'so the logic for that field is outside its class.',
    }));
  },
};

function outsideCalls(method: Unit, model: Model): Call[] {
  return model.graph
    .callsTo(method)
    .filter((call) => !model.isCodeOf(call.node, classAround(method)!));
}

function settingsThrough(setter: Unit, model: Model): Setting[] {
  return fieldsSetBy(setter, model).flatMap((field) =>
    outsideCalls(setter, model).map((call) => ({ setter, field, call })),
  );
}

/** `const event = new Event(); event.setTime(time);` is a long-winded constructor, and no more. */
function fillsInNewObject({ node }: Call, model: Model): boolean {
  const receiver = memberAccess(ts.isCallExpression(node) ? node.expression : node)?.object;
  const block = ts.findAncestor(node, ts.isStatement)?.parent;
  return (
    receiver !== undefined &&
    model.flow
      .cellsOf(receiver)
      .some(
        (cell) =>
          ts.isVariableDeclaration(cell) &&
          cell.parent.parent.parent === block &&
          cell.initializer !== undefined &&
          ts.isNewExpression(cell.initializer),
      )
  );
}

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
