import type { TSESLint, TSESTree } from '@typescript-eslint/utils';
import { inheritedDeclarations } from './inheritance';
import { styleRule } from './rule';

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
      context.report({ node, messageId: repairFor(node, context.sourceCode), data: { name } });
    },
  }),
);

function repairFor(field: Field, source: TSESLint.SourceCode): string {
  if (inheritedDeclarations(source, field, ['extends', 'implements']).length > 0) {
    return 'inherited';
  }
  return field.type === 'TSAbstractPropertyDefinition' ? 'abstract' : 'hide';
}
