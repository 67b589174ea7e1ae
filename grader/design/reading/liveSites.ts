import { LONGEST_TEXT } from '../../run/guest/recordFormat';
import { Site } from '../record/sites';
import { Print, Run, Step, Value } from '../record/steps';

/** The sites on which the marked output depends. What the others do, nobody ever reads. */
export function liveSites(
  runs: readonly Run[],
  sites: readonly Site[],
  isAllMarked: boolean,
): Site[] {
  const isLive = new Uint8Array(sites.length);
  for (const { steps, values, prints, promised } of runs) {
    const marked = isAllMarked ? prints : lastLineOf(prints);
    const outputs = [...marked.map(({ step }) => step), ...makersOf(marked, values), ...promised];
    markSitesBehind(outputs, steps.length, isLive);
  }
  return sites.filter(({ id }) => isLive[id] === 1);
}

function markSitesBehind(start: (Step | null)[], stepCount: number, isLive: Uint8Array): void {
  const isReached = new Uint8Array(stepCount);
  const pending: Step[] = [];
  const reach = (step: Step | null): void => {
    if (step !== null && isReached[step.index] === 0) {
      isReached[step.index] = 1;
      pending.push(step);
    }
  };
  start.forEach(reach);
  while (pending.length > 0) {
    const { site, inputs, reads, guard, caller } = pending.pop()!;
    isLive[site.id] = 1;
    for (const input of inputs) {
      reach(input);
    }
    for (const { writer } of reads) {
      reach(writer);
    }
    reach(guard);
    reach(caller);
  }
}

/**
 * The steps that made a large part of what was printed. A stream or a timer can print a text long
 * after the program has let go of it, and then no step leads from the one to the other.
 */
function makersOf(prints: readonly Print[], values: readonly Value[]): (Step | null)[] {
  const printed = prints.map(({ text }) => text).join('');
  const shortest = Math.min(printed.length / 2, LONGEST_TEXT);
  return values
    .filter(({ type, text }) => type === 'string' && text.length >= shortest)
    .filter(({ text }) => printed.includes(text))
    .map(({ firstSeen }) => firstSeen);
}

function lastLineOf(prints: readonly Print[]): readonly Print[] {
  const last = prints.findLastIndex(({ text }) => text.trim() !== '');
  const before = prints.findLastIndex(({ text }, i) => i < last && text.endsWith('\n'));
  return prints.slice(before + 1);
}
