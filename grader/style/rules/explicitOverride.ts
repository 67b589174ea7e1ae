import type { TSESLint, TSESTree } from '@typescript-eslint/utils';
import { isModifierFlagSet } from 'ts-api-utils';
import ts from 'typescript';
import { inheritedDeclarations } from './inheritance';
import { styleRule } from './rule';

type Member =
  TSESTree.MethodDefinition | TSESTree.PropertyDefinition | TSESTree.TSParameterProperty;

const BODY = ':matches(ClassDeclaration, ClassExpression)[superClass][declare!=true] > ClassBody';

/** The compiler refuses `override` on a constructor, and beside `declare`. */
const MEMBER =
  `${BODY} > [override=false][declare!=true][kind!="constructor"], ` +
  `${BODY} > MethodDefinition > FunctionExpression > TSParameterProperty[override=false]`;

/** The compiler wants these before `override`, and every other modifier after it. */
const COMES_FIRST = /^(public|protected|private|static|abstract)$/;

/** The compiler's noImplicitOverride would turn this matter of style into a score of 0. */
export const explicitOverride = styleRule(
  {
    messages: { add: "{{name}} overrides a member of the base class. Write '{{header}}'." },
  },
  (context) => ({
    [MEMBER](member: Member) {
      const { sourceCode } = context;
      // To implement an abstract member replaces nothing, so there the keyword is optional.
      const overrides = inheritedDeclarations(sourceCode, member, ['extends']).some(
        (each) => !isModifierFlagSet(each, ts.ModifierFlags.Abstract),
      );
      if (overrides) {
        const key = 'key' in member ? member.key : sourceCode.getFirstToken(member.parameter)!;
        const text = sourceCode.text.slice(...key.range);
        const name = 'computed' in member && member.computed ? `[${text}]` : text;
        const header = [...modifiersWithOverride(sourceCode, member, key.range[0]), name]
          .join(' ')
          .replace('* ', '*');
        context.report({ node: key, messageId: 'add', data: { name, header } });
      }
    },
  }),
);

function modifiersWithOverride(source: TSESLint.SourceCode, member: Member, end: number): string[] {
  const start = member.decorators.at(-1)?.range[1] ?? 0;
  const words = source
    .getTokens(member)
    .filter(({ range, value }) => range[0] >= start && range[1] <= end && value !== '[')
    .map(({ value }) => value);
  return [
    ...words.filter((word) => COMES_FIRST.test(word)),
    'override',
    ...words.filter((word) => !COMES_FIRST.test(word)),
  ];
}
