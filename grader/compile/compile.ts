import ts from 'typescript';
import { Lab } from '../lab/lab';
import { isProvided } from '../lab/provided';
import type { Program } from '../run/guest/protocol';
import { problem, Problem } from '../submission/problem';
import { Sources } from '../submission/sources';
import { COMPILER_OPTIONS, createHost } from './host';
import { doesNotCompile, followImports, miscasedImports, UsedFiles } from './imports';
import { relativePath, virtualPath } from './paths';
import { explainErrors } from './slips/compileErrors';
import { declarationsIn } from './slips/imports';
import { nestsDeeperThan } from './syntax';

/** JavaScript by the path of its source. */
export type CompiledModules = Program['modules'];

/** One type-checked program, which the style and design checks share. */
export interface Compiled {
  readonly program: ts.Program;

  /** The student's own. */
  readonly files: readonly ts.SourceFile[];
  readonly modules: CompiledModules;
  readonly notes: readonly string[];
}

/** Honest code stays under 50. The tools recurse, and would overflow at a depth that varies. */
const DEEPEST_NESTING = 250;

export function compile(sources: Sources, lab: Lab): Compiled | Problem {
  const used = followImports(sources, lab);
  if ('reason' in used) {
    return used;
  }
  const roots = [...used.keys()].map(virtualPath);
  const program = ts.createProgram(roots, COMPILER_OPTIONS, createHost(used));
  const files = [...used.keys()]
    .filter((file) => !isProvided(file))
    .map((file) => program.getSourceFile(virtualPath(file))!);

  const tooDeep = files.find((file) => nestsDeeperThan(file, DEEPEST_NESTING));
  if (tooDeep !== undefined) {
    const name = relativePath(tooDeep.fileName);
    return problem('too-complex', `${name} nests more than ${DEEPEST_NESTING} levels deep.`);
  }

  // Type errors that only follow from a syntax error would bury it.
  const syntaxErrors = files.flatMap((file) => program.getSyntacticDiagnostics(file));
  const errors =
    syntaxErrors.length > 0
      ? syntaxErrors
      : files.flatMap((file) => program.getSemanticDiagnostics(file));
  if (errors.length > 0) {
    const declared = declarationsIn(sources, lab.limits.sourceFiles);
    return doesNotCompile(explainErrors(errors, files, program.getTypeChecker(), declared));
  }
  return { program, files, modules: emit(program, used), notes: miscasedImports(used) };
}

function emit(program: ts.Program, used: UsedFiles): CompiledModules {
  return Object.fromEntries(
    [...used].map(([file, { text: source, imports }]) => {
      const module = { source, code: '', sourceMap: '', imports };
      program.emit(program.getSourceFile(virtualPath(file)), (name, text) => {
        module[name.endsWith('.map') ? 'sourceMap' : 'code'] = text;
      });
      return [file, module];
    }),
  );
}
