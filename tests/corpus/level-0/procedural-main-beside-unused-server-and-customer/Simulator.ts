import { Server } from './Server';

export class Simulator {
  public events: { time: number; eventType: number }[] = [];
  public server: Server | null = null;
  public customerBeingServed = false;
  public customerWaiting = false;
  public timeStartedWaiting = 0;
  public totalWaitingTime = 0;
  public numServed = 0;
  public numLost = 0;
}
