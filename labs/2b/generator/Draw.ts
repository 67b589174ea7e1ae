/** Reads a whole-number seed, and prints one input: a shop anywhere from idle to swamped. */
import { readFileSync } from 'node:fs';
import { Dice } from './Dice';

const MOST_CUSTOMERS = 200;

/** Returns an input, with one number on each line. */
function draw(dice: Dice): string {
  const customers = dice.roll(2, dice.roll(1, 4) === 1 ? 12 : MOST_CUSTOMERS);
  const humans = dice.roll(0, 4);
  const selfCheckouts = dice.roll(humans === 0 ? 1 : 0, 3);
  const longestQueue = dice.roll(1, 5);
  const serviceRate = dice.roll(10, 200) / 100;
  const restingRate = dice.roll(10, 200) / 100;
  const restChance = dice.roll(0, 10) / 10;
  const greedyChance = dice.roll(0, 10) / 10;
  const selfCheckoutLimit = (dice.roll(30, 250) / 100 / serviceRate).toFixed(2);

  // How much work comes in, for each unit that the servers can do.
  const load = dice.roll(50, 300) / 100;
  const arrivalRate = (load * (humans + selfCheckouts) * serviceRate).toFixed(2);

  return [
    dice.roll(0, 1e9), humans, selfCheckouts, longestQueue, customers, arrivalRate, serviceRate,
    restingRate, restChance, greedyChance, selfCheckoutLimit,
  ].join('\n');
}

console.log(draw(new Dice(BigInt(readFileSync(0, 'utf8').trim()))));
