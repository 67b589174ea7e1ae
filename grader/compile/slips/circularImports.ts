import { isModifierFlagSet } from 'ts-api-utils';
import ts from 'typescript';
import { fileOf, findAll, findingAt, placeOf } from '../syntax';
import { FailingProgram, holdsFrame, Suspect } from './suspect';

const RULE = 'circular-import';

/**
 * Follows the imports in the order in which Node loads them. If Event.ts imports Arrival.ts, which
 * imports Event.ts, then Event.ts is still loading, and Arrival.ts gets nothing from it yet.
 */
export function circularImports({ files, modules, checker }: FailingProgram): Suspect[] {
  const suspects: Suspect[] = [];
  const seen = new Set<string>();

  const load = (file: ts.SourceFile, loading: readonly string[], loadedBy?: ts.Node): void => {
    const { code, imports } = modules[fileOf(file)];
    seen.add(fileOf(file));
    for (const statement of file.statements.filter(ts.isImportDeclaration)) {
      const { text: specifier } = statement.moduleSpecifier as ts.StringLiteral;
      const imported = imports[specifier];
      const target = files.find((each) => fileOf(each) === imported);
      // An import of types alone is not in the compiled code.
      if (target === undefined || !code.includes(`require("${specifier}")`)) {
        continue;
      }
      if (loading.includes(imported)) {
        const circle = [...loading.slice(loading.indexOf(imported)), imported];
        suspects.push(...usesOf(statement, checker).map((use) => suspect(use, circle, loadedBy)));
      } else if (!seen.has(imported)) {
        load(target, [...loading, imported], statement);
      }
    }
  };

  load(files[0], [fileOf(files[0])]);
  return suspects;
}

/** Where the names that an import brings in are used as values, and not as types. */
function usesOf(statement: ts.ImportDeclaration, checker: ts.TypeChecker): ts.Identifier[] {
  return findAll([statement.getSourceFile()], ts.isIdentifier).filter((name) => {
    const declaration = checker.getSymbolAtLocation(name)?.declarations?.[0];
    return (
      name.pos >= statement.end &&
      ts.findAncestor(declaration, ts.isImportDeclaration) === statement &&
      !ts.findAncestor(name, ts.isPartOfTypeNode)
    );
  });
}

/** `loadedBy` is the import that made Node load the file in which `use` stands. */
function suspect(use: ts.Identifier, circle: string[], loadedBy: ts.Node | undefined): Suspect {
  const runsOnLoading = ts.findAncestor(use, runsLater) === undefined;
  const [first, ...others] = circle;
  const start =
    `A circular import: ${first} imports ${others.join(', which imports ')}. ` +
    `So ${use.text} is still undefined`;
  const isBaseClass = ts.isExpressionWithTypeArguments(use.parent) && loadedBy !== undefined;
  const finding = isBaseClass
    ? findingAt(
        loadedBy,
        RULE,
        `${start} when ${placeOf(use)} extends it. A base class must not import its ` +
          'subclasses: move the code that needs this import into another file.',
      )
    : findingAt(
        use,
        RULE,
        `${start} when this line runs. Move what this line needs from it into a ` +
          'file that imports none of these, or pass it in as a parameter.',
      );
  const explains: Suspect['explains'] = ({ error, frames }) => {
    const isThrownHere = holdsFrame(use, frames[0]);
    if (runsOnLoading && (error === null || isThrownHere || /undefined|NaN|not a/.test(error))) {
      return true;
    }
    // The use may be in a function that was called while the file was loading.
    return isThrownHere && loadedBy !== undefined && frames.includes(placeOf(loadedBy));
  };
  return { finding, explains };
}

/** A function's body and an instance's field do not run just because their file loads. */
function runsLater(node: ts.Node): boolean {
  return (
    ts.isFunctionLike(node) ||
    (ts.isPropertyDeclaration(node) && !isModifierFlagSet(node, ts.ModifierFlags.Static))
  );
}
