export class Event {
  constructor(public time: number, public isArrival: boolean) {}
}

export class SimState {
  events: Event[] = [];
  numOfEvents = 0;
  lastCustomerId = 0;
  servedCustomerId = -1;
  waitingCustomerId = -1;
  timeStartedWaiting = 0;
  totalWaitingTime = 0;
  numServed = 0;
  numLost = 0;
}
