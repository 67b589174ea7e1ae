import path from 'node:path';
import type { TSESTree } from '@typescript-eslint/utils';
import { styleRule } from './rule';

const TOP_LEVEL_CLASS = ':matches(Program, Program > [type=/^Export/]) > ClassDeclaration';

export const classPerFile = styleRule(
  {
    messages: { move: 'Put the class {{name}} in a file of its own, {{name}}.ts.' },
  },
  (context) => ({
    [TOP_LEVEL_CLASS]({ id }: TSESTree.ClassDeclaration) {
      if (id !== null && id.name !== path.basename(context.filename, '.ts')) {
        context.report({ node: id, messageId: 'move', data: { name: id.name } });
      }
    },
  }),
);
