export class Event {
  constructor(public time: number, public eventType: number) {}
}

export class Simulator {
  events: Event[] = [];
  customerBeingServed = false;
  customerWaiting = false;
  timeStartedWaiting = 0;
  totalWaitingTime = 0;
  numServed = 0;
  numLost = 0;
}
