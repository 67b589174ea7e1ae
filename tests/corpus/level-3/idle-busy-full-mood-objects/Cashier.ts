import { Actions, Bored, Mood } from "./Moods";
import { Server } from "./Server";
import { Receiver, Signal } from "./Signal";
import { Totals } from "./Totals";

export class Cashier implements Receiver, Actions {
  private mood: Mood = new Bored();

  constructor(private readonly server: Server, private readonly totals: Totals) {}

  public receive(signal: Signal, time: number): void {
    this.mood = signal === Signal.Arrive ? this.mood.onArrive(time, this) : this.mood.onDone(time, this);
  }

  public serve(arrived: number, now: number): void {
    this.totals.addServed(now - arrived);
    this.server.post(now + 1.0, Signal.Done);
  }

  public turnAway(): void {
    this.totals.addLost();
  }
}
