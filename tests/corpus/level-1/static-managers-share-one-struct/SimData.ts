export class SimData {
  static readonly ARRIVE = 1;
  static readonly DONE = 2;

  events: { time: number; type: number }[] = [];
  lastId = 0;
  servingId = 0;
  waitingId = 0;
  waitStart = 0;
  totalWait = 0;
  served = 0;
  lost = 0;
}
