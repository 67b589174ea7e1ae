/**
 * Reads {"input", "output"}, and prints "fair" if every sound solution must give the same last
 * line, or else why not. The trace has only three decimals, so the exact times are worked out
 * again from the input and the order of the steps.
 */
import { readFileSync } from 'node:fs';
import { RandomStream } from './RandomStream';

/** Events that are closer than this count as a tie. */
const LEAST_GAP = 2e-6;

/** How far the average must be from a half of its last digit, in units of that digit. */
const ROUNDING_MARGIN = 0.05;

/** Returns "fair", or the reason why the case is not. */
function judge(input: string, output: string): string {
  const numbers = input.trim().split(/\s+/).map(Number);
  const [seed, , , , customers, arrivalRate, serviceRate, restingRate, , , limit] = numbers;
  const gaps = new RandomStream(seed);
  const services = new RandomStream(seed + 1);
  const serviceTimes = Array.from({ length: customers }, () => services.nextTime(serviceRate));
  const arrivals = [0];
  while (arrivals.length < customers) {
    arrivals.push(arrivals[arrivals.length - 1] + gaps.nextTime(arrivalRate));
  }
  if (serviceTimes.some((time) => Math.abs(time - limit) < LEAST_GAP)) {
    return 'A service time ties with the self-checkout limit.';
  }

  const events: number[] = [];
  const waits: number[] = [];
  const serviceEnds = new Map<number, number>();
  const restEnds = new Map<number, number>();
  const restLengths = new RandomStream(seed + 3);
  let now = 0;
  for (const [, time, who, step] of output.matchAll(/^ *([\d.]+) (?:server )?(\d+) ([a-z]+)$/gm)) {
    const index = Number(who) - 1;
    switch (step) {
      case 'arrives':
        now = arrivals[index];
        events.push(now);
        break;
      case 'served':
        waits.push(now - arrivals[index]);
        serviceEnds.set(index, now + serviceTimes[index]);
        break;
      case 'done':
        now = serviceEnds.get(index) ?? NaN;
        events.push(now);
        break;
      case 'rests':
        restEnds.set(index, now + restLengths.nextTime(restingRate));
        break;
      case 'returns':
        now = restEnds.get(index) ?? NaN;
        events.push(now);
        break;
      default:
        break;
    }
    if (time !== now.toFixed(3)) {
      return `The trace does not fit the input at ${time}.`;
    }
  }

  if (waits.length === 0) {
    return 'Nobody is served.';
  }
  const tie = events.find((time, i) => i > 0 && time - events[i - 1] < LEAST_GAP);
  if (tie !== undefined) {
    return `Two events tie at ${tie.toFixed(3)}.`;
  }
  const thousandths = (waits.reduce((sum, wait) => sum + wait) / waits.length) * 1000;
  if (Math.abs((thousandths % 1) - 0.5) < ROUNDING_MARGIN) {
    return 'The average wait is too near a rounding boundary.';
  }
  return 'fair';
}

const drawn: { input: string; output: string } = JSON.parse(readFileSync(0, 'utf8'));
console.log(judge(drawn.input, drawn.output));
