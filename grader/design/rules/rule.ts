import ts from 'typescript';
import { MainLoop } from '../model/mainLoop';
import { Model } from '../model/Model';

export interface Sighting {
  readonly node: ts.Node;
  readonly seen: string;
}

export interface DesignRule {
  readonly name: string;

  /** The lowest level that a sighting rules out, or null for advice that costs no points. */
  readonly blocks: 1 | 2 | 3 | null;
  readonly why: string;
  readonly nextStep: string;
  find(model: Model, loop: MainLoop | undefined): Sighting[];
}
