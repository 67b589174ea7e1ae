/** Reads a whole-number seed, and prints one input: a shop anywhere from idle to swamped. */
import { readFileSync } from 'node:fs';
import { Dice } from './Dice';

const MOST_CUSTOMERS = 200;

/** Returns an input, with one number on each line. */
function draw(dice: Dice): string {
  const customers = dice.roll(2, dice.roll(1, 4) === 1 ? 12 : MOST_CUSTOMERS);
  const servers = dice.roll(1, 6);

  // How much work comes in, for each unit that the servers can do.
  const load = dice.roll(50, 300) / 100;
  const millionths = Math.ceil((customers * 1e6) / (servers * load));
  const start = dice.roll(0, 1) * dice.roll(0, 1e9);
  const times = Array.from({ length: customers }, () => start + dice.roll(0, millionths));

  return [servers, ...times.map((time) => (time / 1e6).toFixed(6))].join('\n');
}

console.log(draw(new Dice(BigInt(readFileSync(0, 'utf8').trim()))));
