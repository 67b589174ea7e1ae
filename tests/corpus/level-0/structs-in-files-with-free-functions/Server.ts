export class Server {
  busy = false;
  hasWaiting = false;
  waitingSince = 0;
}
