import { createHash } from 'node:crypto';
import { generate } from 'astring';
import { Program } from '../../run/guest/protocol';
import { ModuleRewriter } from './ModuleRewriter';
import { Site } from './sites';

export interface Instrumented {
  readonly program: Program;

  /** By id. */
  readonly sites: readonly Site[];
}

/** Makes a copy of a compiled program that reports each of its steps to the recorder. */
export function instrument({ entry, modules }: Program): Instrumented {
  // No program can hold its own hash, so none can name the recorder or a hook.
  const hash = createHash('sha256').update(JSON.stringify(modules)).digest('hex');
  const recorder = `$${hash.slice(0, 24)}`;
  const sites: Site[] = [];
  const copies = Object.entries(modules).map(([file, module]) => {
    const code = generate(new ModuleRewriter(file, module, recorder, sites).rewrite());
    return [file, { ...module, code, sourceMap: '' }];
  });
  return { program: { entry, modules: Object.fromEntries(copies), recorder }, sites };
}
