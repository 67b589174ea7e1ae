/**
 * Judges one program for an editor, from JSON on standard input to JSON on standard output.
 * ESLint's rules cannot wait for a promise, but they can wait for a process.
 */
import { json } from 'node:stream/consumers';
import { Lab } from '../lab/lab';
import { loadProbes } from '../lab/probes';
import { Program } from '../run/guest/protocol';
import { Sandbox } from '../run/Sandbox';
import { Source } from '../submission/sources';
import { probingOf } from './observe';

export interface EditorRequest {
  readonly lab: Lab;
  readonly program: Program;
  readonly sources: [string, Source][];
}

async function main(): Promise<void> {
  const { lab, program, sources } = (await json(process.stdin)) as EditorRequest;
  const subject = { program, sources: new Map(sources) };
  const { trial, designFrom } = probingOf(subject, lab, loadProbes(lab));
  const design = designFrom(await new Sandbox(lab.limits).runAll(trial));
  console.log(JSON.stringify(design));
}

void main();
