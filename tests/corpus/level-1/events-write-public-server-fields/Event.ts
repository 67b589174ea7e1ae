import { Server } from './Server';
import { Stats } from './Stats';

export abstract class Event {
  constructor(readonly time: number) {}
  abstract run(s: Server, st: Stats): Event | null;
}
