import pLimit from 'p-limit';
import type { CompiledModules } from '../compile/compile';
import { Lab } from '../lab/lab';
import { Problem } from '../submission/problem';
import { Sources } from '../submission/sources';
import { Analyser } from './Analyser';

/** A command compiles a few of a lab's programs in a row, and then no more. */
const MILLISECONDS_KEPT = 3000;

const inTurn = pLimit(1);
let analyser: Analyser | undefined;
let closing: NodeJS.Timeout | undefined;

/** Compiles one of a lab's own programs, without loading the compiler into this process. */
export function compileApart(
  sources: Sources,
  lab: Lab,
): Promise<{ modules: CompiledModules } | Problem> {
  return inTurn(async () => {
    clearTimeout(closing);
    analyser ??= new Analyser();
    let modules: CompiledModules = {};
    const outcome = await analyser.analyse(
      { sources, lab, skipsStyle: true },
      (made) => (modules = made),
    );
    closing = setTimeout(() => analyser!.close(), MILLISECONDS_KEPT).unref();
    return 'reason' in outcome ? outcome : { modules };
  });
}
