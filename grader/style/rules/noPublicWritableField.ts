import path from 'node:path';
import type { TSESLint, TSESTree } from '@typescript-eslint/utils';
import ts from 'typescript';
import { findAll, lineOf } from '../../compile/syntax';
import { inheritedDeclarations } from './inheritance';
import { servicesOf, styleRule } from './rule';

type Field =
  | TSESTree.PropertyDefinition
  | TSESTree.TSAbstractPropertyDefinition
  | TSESTree.TSParameterProperty;

const EXPOSED =
  ':matches(PropertyDefinition, TSAbstractPropertyDefinition, TSParameterProperty)' +
  '[readonly!=true][accessibility!=/private|protected/][key.type!="PrivateIdentifier"]';

export const noPublicWritableField = styleRule(
  {
    messages: {
      hide: '{{name}} is public and writable. Make it private, or readonly.',
      usedOutside:
        '{{name}} is public and writable, and {{place}} uses it. If only the constructor ' +
        'sets it, make it readonly. If not, first move that use into a method of this class, ' +
        'and then make it private.',
      // The compiler refuses `private` on these.
      abstract: '{{name}} is public and writable. Make it protected, or readonly.',
      inherited:
        '{{name}} is public and writable, and a base class or an interface has it too. ' +
        'Make it readonly, or replace it with methods in both.',
    },
  },
  (context) => ({
    [EXPOSED](node: Field) {
      const name = context.sourceCode.getFirstToken(
        'key' in node ? node.key : node.parameter,
      )!.value;
      const repair = repairFor(node, context.sourceCode);
      const place = repair === 'hide' ? useOutside(node, name, context.sourceCode) : undefined;
      context.report({ node, messageId: place ? 'usedOutside' : repair, data: { name, place } });
    },
  }),
);

function repairFor(field: Field, source: TSESLint.SourceCode): string {
  if (inheritedDeclarations(source, field, ['extends', 'implements']).length > 0) {
    return 'inherited';
  }
  return field.type === 'TSAbstractPropertyDefinition' ? 'abstract' : 'hide';
}

/** The first place that would no longer compile if the field were private. */
function useOutside(field: Field, name: string, source: TSESLint.SourceCode): string | undefined {
  const { program, esTreeNodeToTSNodeMap } = servicesOf(source);
  const declaration = esTreeNodeToTSNodeMap.get(field);
  const owner = ts.findAncestor(declaration, ts.isClassLike);
  const files = program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile && file.text.includes(`.${name}`));
  const use = findAll(files, ts.isPropertyAccessExpression).find(
    (access) =>
      access.name.text === name &&
      !ts.findAncestor(access, (each) => each === owner) &&
      program.getTypeChecker().getSymbolAtLocation(access.name)?.valueDeclaration === declaration,
  );
  return use && `${path.basename(use.getSourceFile().fileName)}:${lineOf(use)}`;
}
