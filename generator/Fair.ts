/** Reads a case as JSON, and says whether every sound solution must print the same last line. */
import { readFileSync } from 'node:fs';

const MOST_ARRIVALS = 100;
const SERVICE_TIME = 1;

/** Two events are never closer than this, so no case rests on how ties are broken. */
const LEAST_GAP = 2e-6;

/** How far the average must be from a half of its last digit, in units of that digit. */
const ROUNDING_MARGIN = 0.05;

function verdictOn({ input, output }: { input: string; output: string }): string {
  const arrivals = input.trim().split(/\s+/).map(Number).sort((a, b) => a - b);
  const served = [...output.matchAll(/ (\d+) served$/gm)].map(([, id]) => arrivals[Number(id) - 1]);

  // The trace has only three decimals, so the exact times are worked out again from who was served.
  const ends: number[] = [];
  served.forEach((arrival) => ends.push(Math.max(arrival, ends.at(-1) ?? 0) + SERVICE_TIME));
  const totalWait = served.reduce((sum, arrival, i) => sum + (ends[i] - SERVICE_TIME - arrival), 0);
  const lastDigit = (totalWait / served.length) * 1000;
  const events = [...arrivals, ...ends].sort((a, b) => a - b);

  if (arrivals.length > MOST_ARRIVALS) {
    return `it has more than ${MOST_ARRIVALS} arrivals`;
  }
  if (events.some((time, i) => time - events[i - 1] < LEAST_GAP)) {
    return 'two events are at the same time';
  }
  const isOnBoundary = Math.abs((lastDigit % 1) - 0.5) < ROUNDING_MARGIN;
  return isOnBoundary ? 'the average is on a rounding boundary' : 'fair';
}

console.log(verdictOn(JSON.parse(readFileSync(0, 'utf8'))));
