/** A car park's gate. It gives the right answers, but Gate does all the work on two structs. */
import { readFileSync } from 'node:fs';

const SPACES = 2;
const HOURLY_RATE = 3;

class Ticket {
  public since = 0;
}

class CarPark {
  public tickets = new Map<string, Ticket>();
  public takings = 0;
}

class Gate {
  public static main(file: string | undefined): void {
    const park = new CarPark();
    for (const line of readFileSync(file ?? 0, 'utf8').trim().split('\n')) {
      const [hour, direction, plate] = line.trim().split(' ');
      if (direction === 'out') {
        const fee = (Number(hour) - park.tickets.get(plate)!.since) * HOURLY_RATE;
        park.tickets.delete(plate);
        park.takings += fee;
        console.log(`${plate} pays ${fee}`);
      } else if (park.tickets.size < SPACES) {
        const ticket = new Ticket();
        ticket.since = Number(hour);
        park.tickets.set(plate, ticket);
        console.log(`${plate} parks`);
      } else {
        console.log(`${plate} is turned away`);
      }
    }
    console.log(`takings ${park.takings}`);
  }
}

Gate.main(process.argv[2]);
