/** Reads a seed, and prints a day at the gate in which only parked cars go out. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const SPACES = 2;
const dice = createHash('sha256').update(readFileSync(0)).digest();
const parked: string[] = [];
let hour = 0;

dice.subarray(1, 4 + (dice[0] % 20)).forEach((die, i) => {
  hour += die % 3;
  if (parked.length > 0 && die % 5 < 2) {
    console.log(`${hour} out ${parked.splice(die % parked.length, 1)}`);
    return;
  }
  console.log(`${hour} in CAR${i}`);
  if (parked.length < SPACES) {
    parked.push(`CAR${i}`);
  }
});
