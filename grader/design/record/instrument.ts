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
  // The recorder is named after the program's hash. No program can contain its own hash, so none
  // can call the recorder to forge a step.
  const hash = createHash('sha256').update(JSON.stringify(modules)).digest('hex');
  const recorder = `$${hash.slice(0, 24)}`;
  const sites: Site[] = [];
  const copies = Object.entries(modules).map(([file, module]) => {
    const code = generate(new ModuleRewriter(file, module, recorder, sites).rewrite());
    return [file, { ...module, code, sourceMap: '' }];
  });
  return { program: { entry, modules: Object.fromEntries(copies), recorder }, sites };
}
