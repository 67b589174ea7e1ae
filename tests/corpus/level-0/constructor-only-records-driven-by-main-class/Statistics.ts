export class Statistics {
  wait = 0;
  served = 0;
  lost = 0;
}
