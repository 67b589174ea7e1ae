import { Event } from './Event';

export class Simulator {
  events: Event[] = [];
  busy = false;
  waiting = false;
  waitStart = 0;
  totalWait = 0;
  served = 0;
  lost = 0;
}
