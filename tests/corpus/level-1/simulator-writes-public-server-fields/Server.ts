import { NOBODY } from './Constants';

export class Server {
  public servedCustomerId = NOBODY;
  public waitingCustomerId = NOBODY;
  public timeStartedWaiting = 0;
  public isIdle(): boolean { return this.servedCustomerId === NOBODY; }
}
