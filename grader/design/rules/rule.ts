import { Observation } from '../reading/Observation';
import { Place } from '../record/sites';
import { Frame, Step } from '../record/steps';

export interface Sighting {
  readonly at: Place;

  /** A clause that can follow "With the input 1 2 3,". */
  readonly saw: string;

  /** The step that shows it. Without one, it holds on every input. */
  readonly step?: Step;

  /** The other reading, where there are two. The sighting then costs nothing until staff look. */
  readonly doubt?: string;
}

/** What a rule may know besides the runs. */
export interface Context {
  readonly mainClass: string;
  readonly entry: Place;
  sourceLine(place: Place): string;

  /** What a fork chose, in the lab's words: "that the second customer waits". */
  choiceAt(fork: Step): string;
  nameOf(frame: Frame): string;
}

export interface DesignRule {
  /** Whether it can be judged only where the lab's outcomes are told apart. */
  readonly needsOutcomes?: true;

  /** Whether, in a lab with events, what it sees is sure only once their loop can be found. */
  readonly restsOnTurns?: true;
  readonly why: string;
  readonly nextStep: string;
  find(seen: Observation, context: Context): Sighting[];
}
