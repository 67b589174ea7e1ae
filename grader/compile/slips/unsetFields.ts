import { isModifierFlagSet } from 'ts-api-utils';
import ts from 'typescript';
import { findAll, findingAt, placeOf } from '../syntax';
import { FailingProgram, holdsFrame, Suspect, Symptom } from './suspect';

type Access = ts.PropertyAccessExpression;

/** A field that is declared with no first value. */
interface BareField {
  readonly declaration: ts.PropertyDeclaration;
  readonly reads: readonly Access[];
  readonly writes: readonly Access[];

  /** True if it has no writes, or has them only in methods that nothing calls. */
  readonly isNeverSet: boolean;
}

/** Fields whose `!`, `?` or `any` has kept the compiler from asking for a first value. */
export function unsetFields({ files, checker }: FailingProgram): Suspect[] {
  const accesses = findAll(files, ts.isPropertyAccessExpression);
  const isInUnusedMethod = (node: ts.Node): boolean => {
    const member = memberAround(node);
    return (
      member !== undefined &&
      ts.isMethodDeclaration(member) &&
      !accesses.some(({ name }) => name.text === member.name.getText())
    );
  };
  const withUses = (declaration: ts.PropertyDeclaration): BareField => {
    const uses = accesses.filter(
      ({ name }) =>
        name.text === declaration.name.getText() &&
        (checker.getSymbolAtLocation(name)?.declarations?.includes(declaration) ?? true),
    );
    const reads = uses.filter((use) => !isAssigned(use));
    const writes = uses.filter(setsAfresh);
    return { declaration, reads, writes, isNeverSet: writes.every(isInUnusedMethod) };
  };

  return findAll(files, ts.isPropertyDeclaration)
    .filter((field) => !field.initializer && !isModifierFlagSet(field, ts.ModifierFlags.Abstract))
    .map(withUses)
    .flatMap(suspectsIn);
}

function suspectsIn(field: BareField): Suspect[] {
  const { declaration, reads, writes } = field;
  const writeInConstructor = writes.find(isInConstructor);
  if (writeInConstructor !== undefined) {
    return readsBefore(writeInConstructor, reads);
  }
  if (reads.length === 0) {
    return [];
  }
  const name = declaration.name.getText();
  const message =
    `The field ${name} ${whyUnset(field)}, so it is undefined. ` +
    `Give it a value here, or set this.${name} in the constructor.`;
  const finding = findingAt(declaration.name, 'unset-field', message);
  return [{ finding, explains: (symptom) => accountsFor(field, symptom) }];
}

function whyUnset({ writes: [write], isNeverSet }: BareField): string {
  if (write === undefined) {
    return 'is never given a first value';
  }
  if (!isNeverSet) {
    return `is read before ${placeOf(write)} has set it`;
  }
  const method = memberAround(write)!.name!.getText();
  return `is set only in ${method} (${placeOf(write)}), which nothing calls`;
}

function accountsFor(field: BareField, { error, frames, printedNaNOrUndefined }: Symptom): boolean {
  const { declaration, reads, isNeverSet } = field;
  // `this.next === null` is false while the field is undefined.
  const isTakenForNull = reads.some(({ parent }) => /[!=]== null$/.test(parent.getText()));
  if (error === null) {
    const wouldShow = printedNaNOrUndefined || !declaration.questionToken || reads.every(isSkipped);
    return isTakenForNull || (isNeverSet && wouldShow);
  }
  return (
    reads.some((read) => isThrownAt(read, error, frames[0])) ||
    ((isNeverSet || isTakenForNull) && /of undefined/.test(error))
  );
}

/** Whether the crash is at this read, and its message is one that an undefined value gives. */
function isThrownAt(read: Access, error: string, frame: string): boolean {
  const user = ts.isNonNullExpression(read.parent) ? read.parent.parent : read.parent;
  const member = ts.isPropertyAccessExpression(user) ? `'${user.name.text}'` : '';
  const readsFromUndefined = /of undefined/.test(error) && error.includes(member);
  const namesField = error.includes(`.${read.name.text} is not`);
  return holdsFrame(user, frame) && (readsFromUndefined || namesField);
}

function memberAround(node: ts.Node): ts.ClassElement | undefined {
  return ts.findAncestor(node, ts.isClassElement);
}

function isInConstructor(node: ts.Node): boolean {
  const member = memberAround(node);
  return member !== undefined && ts.isConstructorDeclaration(member);
}

/** In `this.log?.add(line);`, nothing at all happens while the field is undefined. */
function isSkipped({ parent }: ts.Node): boolean {
  return ts.isOptionalChain(parent) && ts.isExpressionStatement(parent.parent.parent);
}

/** A constructor that hands a field on before it has set it. */
function readsBefore(write: ts.Node, reads: readonly ts.Node[]): Suspect[] {
  const routineOf = (node: ts.Node): ts.Node | undefined =>
    ts.findAncestor(node, ts.isFunctionLike);
  return reads
    .filter((read) => routineOf(read) === routineOf(write) && read.end < write.pos)
    .map((read) => ({
      finding: findingAt(
        read,
        'unset-field',
        `${read.getText()} is still undefined here. ` +
          `Move ${placeOf(write)}, which sets it, above this line.`,
      ),
      explains: ({ error, printedNaNOrUndefined }) =>
        printedNaNOrUndefined || /undefined/.test(error ?? ''),
    }));
}

function isAssigned(use: ts.Node): boolean {
  const { parent } = use;
  return (
    ts.isBinaryExpression(parent) &&
    parent.left === use &&
    ['=', '??=', '||='].includes(parent.operatorToken.getText())
  );
}

/** `this.total = this.total + 1` needs a first value as much as `this.total += 1` does. */
function setsAfresh(use: Access): boolean {
  if (!isAssigned(use)) {
    return false;
  }
  const hasFallback = ({ parent }: Access): boolean => /^\S+ (\?\?|\|\|) /.test(parent.getText());
  const newValue = (use.parent as ts.BinaryExpression).right;
  return !findAll([newValue], ts.isPropertyAccessExpression).some(
    (read) => read.getText() === use.getText() && !hasFallback(read),
  );
}
