import type { TSESTree } from '@typescript-eslint/utils';
import { styleRule } from './rule';

const EXPOSED =
  ':matches(PropertyDefinition, TSAbstractPropertyDefinition, TSParameterProperty)' +
  '[readonly!=true][accessibility!=/private|protected/][key.type!="PrivateIdentifier"]';

export const noPublicWritableField = styleRule(
  {
    messages: { hide: '{{name}} is public and writable. Make it private, or readonly.' },
  },
  (context) => ({
    [EXPOSED](node: TSESTree.PropertyDefinition | TSESTree.TSParameterProperty) {
      const name = context.sourceCode.getFirstToken(
        'key' in node ? node.key : node.parameter,
      )!.value;
      context.report({ node, messageId: 'hide', data: { name } });
    },
  }),
);
