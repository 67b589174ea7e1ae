export class State {
  events: { time: number; arrive: boolean }[] = [];
  customerBeingServed = false;
  seat: number[] = [];
  totalWaitingTime = 0;
  longestWait = 0;
  served = 0;
  lost = 0;
}
