import type { TSESLint, TSESTree } from '@typescript-eslint/utils';
import { isModifierFlagSet } from 'ts-api-utils';
import ts from 'typescript';
import { servicesOf } from './rule';

/** Where the types named in these clauses of a member's class declare the same member. */
export function inheritedDeclarations(
  source: TSESLint.SourceCode,
  member: TSESTree.Node,
  clauses: readonly ('extends' | 'implements')[],
): ts.Declaration[] {
  const services = servicesOf(source);
  const checker = services.program.getTypeChecker();
  const declaration = services.esTreeNodeToTSNodeMap.get(member) as ts.NamedDeclaration;
  const owner = ts.findAncestor(declaration, ts.isClassLike)!;
  const isStatic = isModifierFlagSet(declaration, ts.ModifierFlags.Static);

  // The compiler's own name for it, which sees through quotes and `[key]`, and keeps `#a` apart.
  const name = declaration.name && checker.getSymbolAtLocation(declaration.name)?.escapedName;
  if (name === undefined) {
    return [];
  }
  // Those such as toString are found by name, and are in no list of properties.
  const ofEveryObject = (base: ts.Type): ts.Symbol[] =>
    [base.getProperty(ts.unescapeLeadingUnderscores(name)) ?? []].flat();
  return (owner.heritageClauses ?? [])
    .filter(({ token }) => clauses.some((clause) => clause === ts.tokenToString(token)))
    .flatMap(({ types }) => [...types])
    .map((base) => checker.getTypeAtLocation(isStatic ? base.expression : base))
    .flatMap((base) => [...base.getProperties(), ...ofEveryObject(base)])
    .filter(({ escapedName }) => escapedName === name)
    .flatMap(({ declarations }) => declarations ?? []);
}
