import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

const MOST_ARRIVALS = 100;
const SERVICE_TIME = 1;

/** Two events are never closer than this, so no case rests on how ties are broken. */
const LEAST_GAP = 2e-6;

/** How far the average must be from a half of its last digit, in units of that digit. */
const ROUNDING_MARGIN = 0.05;

/** Returns a function that draws inputs for the shop, from idle to swamped, in no order. */
export function arrivalDrawer(seed: number): () => string {
  const random = mersenne(seed);
  return () => {
    const count = uniformInt(random, 1, uniformInt(random, 0, 1) === 0 ? 12 : MOST_ARRIVALS);
    const millionths = Math.ceil((count * 1e6 * uniformInt(random, 15, 150)) / 100);
    const start = uniformInt(random, 0, 1) * uniformInt(random, 0, 1e9);
    const times = Array.from({ length: count }, () => start + uniformInt(random, 0, millionths));
    return times.map((time) => `${(time / 1e6).toFixed(6)}\n`).join('');
  };
}

/** Whether every sound solution must print the same last line. `output` is the starter's. */
export function isFairCase(input: string, output: string): boolean {
  const arrivals = input
    .trim()
    .split(/\s+/)
    .map(Number)
    .sort((a, b) => a - b);
  const served = [...output.matchAll(/ (\d+) served$/gm)].map(([, id]) => arrivals[Number(id) - 1]);

  // The trace has only three decimals, so the exact times are worked out again from who was served.
  const ends: number[] = [];
  served.forEach((arrival) => ends.push(Math.max(arrival, ends.at(-1) ?? 0) + SERVICE_TIME));
  const totalWait = served.reduce((sum, arrival, i) => sum + (ends[i] - SERVICE_TIME - arrival), 0);
  const lastDigit = (totalWait / served.length) * 1000;

  const events = [...arrivals, ...ends].sort((a, b) => a - b);
  return (
    arrivals.length <= MOST_ARRIVALS &&
    events.every((time, i) => i === 0 || time - events[i - 1] >= LEAST_GAP) &&
    Math.abs((lastDigit % 1) - 0.5) >= ROUNDING_MARGIN
  );
}
