import { TimeServer } from '../../reference/engine/TimeServer';
import { Car } from './Car';
import { Light } from './Light';

const INTERVAL = 3;

const clock = new TimeServer();
const light = new Light(clock);
const source = {
  carsMade: 0,
  run(): void {
    clock.enqueue(clock.currentTime(), new Car(++this.carsMade, clock, light));
    clock.enqueue(clock.currentTime() + INTERVAL, this);
  },
};

clock.enqueue(0, light);
clock.enqueue(0, source);
clock.run(15);
