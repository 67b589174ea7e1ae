import { readFileSync } from 'node:fs';
import { CarPark } from './CarPark';

/** Reads what the gate sees, tells the car park, and prints what it says. */
class Gate {
  public static main(file: string | undefined): void {
    const park = new CarPark();
    for (const line of readFileSync(file ?? 0, 'utf8').trim().split('\n')) {
      const [hour, direction, plate] = line.trim().split(' ');
      const time = Number(hour);
      console.log(direction === 'in' ? park.admit(plate, time) : park.release(plate, time));
    }
    console.log(park.summary());
  }
}

Gate.main(process.argv[2]);
