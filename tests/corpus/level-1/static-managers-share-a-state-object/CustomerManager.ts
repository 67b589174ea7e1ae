import { EventManager } from './EventManager';
import { Event, SimState } from './SimState';

export class CustomerManager {
  static arrive(s: SimState, t: number): void {
    const id = ++s.lastCustomerId;
    CustomerManager.print(t, id, 'arrives');
    if (s.servedCustomerId < 0) {
      CustomerManager.serve(s, t, id);
    } else if (s.waitingCustomerId < 0) {
      s.waitingCustomerId = id;
      s.timeStartedWaiting = t;
      CustomerManager.print(t, id, 'waits');
    } else {
      s.numLost++;
      CustomerManager.print(t, id, 'leaves');
    }
  }

  static done(s: SimState, t: number): void {
    CustomerManager.print(t, s.servedCustomerId, 'done');
    s.servedCustomerId = -1;
    if (s.waitingCustomerId > 0) {
      s.totalWaitingTime += t - s.timeStartedWaiting;
      CustomerManager.serve(s, t, s.waitingCustomerId);
      s.waitingCustomerId = -1;
    }
  }

  private static serve(s: SimState, t: number, id: number): void {
    s.servedCustomerId = id;
    s.numServed++;
    CustomerManager.print(t, id, 'served');
    EventManager.add(s, new Event(t + 1.0, false));
  }

  private static print(t: number, id: number, action: string): void {
    console.log(`${t.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
