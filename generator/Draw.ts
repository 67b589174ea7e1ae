/** Reads a seed, and prints arrival times for a shop that is anything from idle to swamped. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const MOST_ARRIVALS = 100;
const seed = readFileSync(0, 'utf8').trim();
let draws = 0;

function between(least: number, most: number): number {
  const bits = createHash('sha256').update(`${seed} ${draws++}`).digest().readUIntBE(0, 6);
  return least + (bits % (most - least + 1));
}

function drawTimes(): number[] {
  const count = between(1, between(0, 1) === 0 ? 12 : MOST_ARRIVALS);
  const millionths = Math.ceil((count * 1e6 * between(15, 150)) / 100);
  const start = between(0, 1) * between(0, 1e9);
  return Array.from({ length: count }, () => (start + between(0, millionths)) / 1e6);
}

drawTimes().forEach((time) => console.log(time.toFixed(6)));
