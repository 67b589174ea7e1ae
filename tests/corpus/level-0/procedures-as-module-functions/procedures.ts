import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE, NOBODY, Event } from './Event';
import { Simulator } from './Simulator';

/** Returns an event that is not yet scheduled. */
export function createEvent(time: number, eventType: number): Event {
  assert(eventType === CUSTOMER_ARRIVE || eventType === CUSTOMER_DONE);
  return { time, eventType };
}

/** Adds an event to those still to come. Returns false if there is no room. */
export function scheduleEventInSimulator(event: Event, sim: Simulator): boolean {
  if (sim.numOfEvents >= sim.MAX_NUMBER_OF_EVENTS) {
    return false;
  }
  sim.events[sim.numOfEvents] = event;
  sim.numOfEvents++;
  return true;
}

/** Runs events in time order until none is left. */
export function runSimulator(sim: Simulator): void {
  while (sim.numOfEvents > 0) {
    const event = getNextEarliestEvent(sim);
    simulateEvent(sim, event);
  }
}

/**
 * Removes the earliest event and returns it. Of two events at the same time,
 * the one that was scheduled first comes first.
 */
export function getNextEarliestEvent(sim: Simulator): Event {
  assert(sim.numOfEvents > 0);
  let earliest = 0;
  for (let i = 1; i < sim.numOfEvents; i++) {
    if (sim.events[i].time < sim.events[earliest].time) {
      earliest = i;
    }
  }
  const event = sim.events[earliest];
  sim.events.splice(earliest, 1);
  sim.numOfEvents--;
  return event;
}

/** Changes the shop as the event demands. This may schedule another event. */
export function simulateEvent(sim: Simulator, event: Event): void {
  switch (event.eventType) {
    case CUSTOMER_ARRIVE:
      sim.lastCustomerId++;
      printStep(event.time, sim.lastCustomerId, 'arrives');
      if (!sim.customerBeingServed) {
        serveCustomer(sim, event.time, sim.lastCustomerId);
      } else if (!sim.customerWaiting) {
        makeCustomerWait(sim, event.time, sim.lastCustomerId);
      } else {
        customerLeaves(sim, event.time, sim.lastCustomerId);
      }
      break;
    case CUSTOMER_DONE:
      printStep(event.time, sim.servedCustomerId, 'done');
      sim.customerBeingServed = false;
      sim.servedCustomerId = NOBODY;
      if (sim.customerWaiting) {
        serveWaitingCustomer(sim, event.time);
      }
      break;
    default:
      assert.fail(`Unknown event type ${event.eventType}`);
  }
}

/** Starts a service and schedules its end. The server must be idle. */
export function serveCustomer(sim: Simulator, time: number, id: number): void {
  assert(!sim.customerBeingServed);
  sim.customerBeingServed = true;
  sim.servedCustomerId = id;
  sim.totalNumOfServedCustomer++;
  printStep(time, id, 'served');

  // There is always room, because the event being run has just been removed.
  const done = createEvent(time + sim.SERVICE_TIME, CUSTOMER_DONE);
  const scheduled = scheduleEventInSimulator(done, sim);
  assert(scheduled);
}

/** Seats a customer. The server must be busy and the seat free. */
export function makeCustomerWait(sim: Simulator, time: number, id: number): void {
  assert(sim.customerBeingServed && !sim.customerWaiting);
  sim.customerWaiting = true;
  sim.waitingCustomerId = id;
  sim.timeStartedWaiting = time;
  printStep(time, id, 'waits');
}

/** Ends the waiting customer's wait and serves them. Someone must be waiting. */
export function serveWaitingCustomer(sim: Simulator, time: number): void {
  assert(sim.customerWaiting);
  const id = sim.waitingCustomerId;
  sim.customerWaiting = false;
  sim.waitingCustomerId = NOBODY;
  sim.totalWaitingTime += time - sim.timeStartedWaiting;
  serveCustomer(sim, time, id);
}

/** Turns a customer away. The server must be busy and the seat taken. */
export function customerLeaves(sim: Simulator, time: number, id: number): void {
  assert(sim.customerBeingServed && sim.customerWaiting);
  sim.totalNumOfLostCustomer++;
  printStep(time, id, 'leaves');
}

/** Prints one line of the trace. */
export function printStep(time: number, id: number, action: string): void {
  console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
}
