/** Reads a whole-number seed, and prints one input: a shop anywhere from idle to swamped. */
import { readFileSync } from 'node:fs';
import { Dice } from './Dice';

const MOST_CUSTOMERS = 200;

/** Returns an input, with one number on each line. */
function draw(dice: Dice): string {
  const customers = dice.roll(2, dice.roll(1, 4) === 1 ? 12 : MOST_CUSTOMERS);
  const servers = dice.roll(1, 6);
  const serviceRate = dice.roll(10, 200) / 100;

  // How much work comes in, for each unit that the servers can do.
  const load = dice.roll(50, 300) / 100;
  const arrivalRate = (load * servers * serviceRate).toFixed(2);

  return [dice.roll(0, 1e9), servers, customers, arrivalRate, serviceRate].join('\n');
}

console.log(draw(new Dice(BigInt(readFileSync(0, 'utf8').trim()))));
