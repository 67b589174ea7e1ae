import type { ParserServicesWithTypeInformation, TSESTree } from '@typescript-eslint/utils';
import ts from 'typescript';
import { styleRule } from './rule';

const MEMBER =
  ':matches(ClassDeclaration, ClassExpression)[superClass] > ClassBody > ' +
  ':matches(MethodDefinition, PropertyDefinition)[override=false][declare!=true]';

/** The compiler's noImplicitOverride would turn this matter of style into a score of 0. */
export const explicitOverride = styleRule(
  {
    messages: { add: "{{name}} overrides a member of the base class. Write 'override' before it." },
  },
  (context) => ({
    [MEMBER](member: TSESTree.MethodDefinition | TSESTree.PropertyDefinition) {
      const services = context.sourceCode.parserServices as ParserServicesWithTypeInformation;
      const baseClass = services.getTypeAtLocation(member.parent.parent.superClass!);
      const base = member.static
        ? baseClass
        : baseClass.getConstructSignatures()[0]?.getReturnType();
      const name = context.sourceCode.getText(member.key);
      // To implement an abstract member replaces nothing, so there the keyword is optional.
      const overrides = base
        ?.getProperty(name)
        ?.declarations?.some(
          (declaration) =>
            (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Abstract) === 0,
        );
      if (overrides) {
        context.report({ node: member.key, messageId: 'add', data: { name } });
      }
    },
  }),
);
