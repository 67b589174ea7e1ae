import path from 'node:path';
import { Lab, mainClassOf } from '../../lab/lab';
import { styleRule } from './rule';

export const staticMain = styleRule(
  {
    messages: { missing: 'Keep main as a static method of the class {{name}}.' },
  },
  (context) => {
    const { entry } = context.settings.lab as Lab;
    const name = mainClassOf(entry);
    let lacksMain = path.basename(context.filename) === entry;
    return {
      [`ClassDeclaration[id.name="${name}"] > ClassBody > [static=true][key.name="main"]`]() {
        lacksMain = false;
      },
      'Program:exit'() {
        if (lacksMain) {
          context.report({ loc: { line: 1, column: 0 }, messageId: 'missing', data: { name } });
        }
      },
    };
  },
);
