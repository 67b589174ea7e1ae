import { Receiver, Signal } from "./Signal";

/** Serves up the signals in time order, the way a web server serves requests. */
export class Server {
  private inbox: { time: number; signal: Signal }[] = [];

  public post(time: number, signal: Signal): void {
    this.inbox.push({ time, signal });
    this.inbox.sort((a, b) => a.time - b.time);
  }

  public listen(receiver: Receiver): void {
    while (this.inbox.length !== 0) {
      const { time, signal } = this.inbox.shift()!;
      receiver.receive(signal, time);
    }
  }
}
