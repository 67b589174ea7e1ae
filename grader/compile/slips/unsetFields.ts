import { isModifierFlagSet } from 'ts-api-utils';
import ts from 'typescript';
import { findAll, findingAt, placeOf } from '../syntax';
import { FailingProgram, holdsFrame, Suspect } from './suspect';

/** Fields whose `!`, `?` or `any` has kept the compiler from asking for a first value. */
export function unsetFields({ files, checker }: FailingProgram): Suspect[] {
  const accesses = findAll(files, ts.isPropertyAccessExpression);
  const usesOf = (member: ts.ClassElement): ts.PropertyAccessExpression[] =>
    accesses.filter(
      ({ name }) =>
        name.text === member.name?.getText() &&
        (checker.getSymbolAtLocation(name)?.declarations?.includes(member) ?? true),
    );
  const isUnusedMethod = (member: ts.ClassElement | undefined): boolean =>
    member !== undefined &&
    ts.isMethodDeclaration(member) &&
    !accesses.some(({ name }) => name.text === member.name.getText());

  return findAll(files, ts.isPropertyDeclaration)
    .filter((field) => !field.initializer && !isModifierFlagSet(field, ts.ModifierFlags.Abstract))
    .flatMap((field): Suspect[] => {
      const name = field.name.getText();
      const writes = usesOf(field).filter(setsAfresh);
      const reads = usesOf(field).filter((use) => !isAssigned(use));
      const writers = writes.map((use) => ts.findAncestor(use, ts.isClassElement));
      const first = writes.find((_, i) => writers[i] && ts.isConstructorDeclaration(writers[i]));
      if (first !== undefined) {
        return readsBefore(first, reads);
      }
      if (reads.length === 0) {
        return [];
      }
      const isNeverSet = writers.every(isUnusedMethod);
      const where =
        writes.length === 0
          ? 'is never given a first value'
          : isNeverSet
            ? `is set only in ${writers[0]!.name!.getText()} ` +
              `(${placeOf(writes[0])}), which nothing calls`
            : `is read before ${placeOf(writes[0])} has set it`;
      const message =
        `The field ${name} ${where}, so it is undefined. Give it a ` +
        `value here, or set this.${name} in the constructor.`;
      const isTakenForNull = reads.some(({ parent }) => /[!=]== null$/.test(parent.getText()));
      const isThrownAt = (error: string, frame: string): boolean =>
        reads.some((read) => {
          const user = ts.isNonNullExpression(read.parent) ? read.parent.parent : read.parent;
          const member = ts.isPropertyAccessExpression(user) ? `'${user.name.text}'` : '';
          return (
            holdsFrame(user, frame) &&
            ((/of undefined/.test(error) && error.includes(member)) ||
              error.includes(`.${name} is not`))
          );
        });
      return [
        {
          finding: findingAt(field.name, 'unset-field', message),
          explains: ({ error, frames, printedNaNOrUndefined }) =>
            error === null
              ? isTakenForNull ||
                (isNeverSet &&
                  (printedNaNOrUndefined || !field.questionToken || reads.every(isSkipped)))
              : isThrownAt(error, frames[0]) ||
                ((isNeverSet || isTakenForNull) && /of undefined/.test(error)),
        },
      ];
    });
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
        `${read.getText()} is still undefined here. Move ` +
          `${placeOf(write)}, which sets it, above this line.`,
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
function setsAfresh(use: ts.PropertyAccessExpression): boolean {
  const isReadBack = (read: ts.PropertyAccessExpression): boolean =>
    read.getText() === use.getText() && !/^\S+ (\?\?|\|\|) /.test(read.parent.getText());
  return (
    isAssigned(use) &&
    !findAll([(use.parent as ts.BinaryExpression).right], ts.isPropertyAccessExpression).some(
      isReadBack,
    )
  );
}
