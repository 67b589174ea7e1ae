import FastPriorityQueue from 'fastpriorityqueue';
import FlatQueue from 'flatqueue';
import TinyQueue from 'tinyqueue';
import { Agent } from '../../reference/engine/Agent';
import { Booking, TimeServer } from '../../reference/engine/TimeServer';

/** The least that a simulation needs of a queue. H is a handle for cancelling. */
export interface Scheduler<H = unknown> {
  now(): number;
  after(delay: number, agent: Agent): H;
  cancel(handle: H): void;
  run(): void;
}

interface HeapItem {
  readonly time: number;
  readonly order: number;
  agent: Agent | null;
}

interface SimRequest {
  done(callback: () => void, context: Agent): SimRequest;
  cancel(): void;
}

function timeServer(): Scheduler<Booking> {
  const server = new TimeServer();
  return {
    now: () => server.currentTime(),
    after: (delay, agent) => server.enqueue(server.currentTime() + delay, agent),
    cancel: (booking) => server.cancel(booking),
    run: () => server.runToEnd(),
  };
}

/** A heap cancels at its cheapest: the item stays, and is skipped when it comes up. */
function overHeap(
  push: (item: HeapItem) => void,
  pop: () => HeapItem | undefined,
): Scheduler<HeapItem> {
  const clock = { now: 0, order: 0 };
  return {
    now: () => clock.now,
    after: (delay, agent) => {
      const item = { time: clock.now + delay, order: clock.order++, agent };
      push(item);
      return item;
    },
    cancel: (item) => {
      item.agent = null;
    },
    run: () => {
      for (let item = pop(); item !== undefined; item = pop()) {
        clock.now = item.time;
        item.agent?.run();
      }
    },
  };
}

function fastPriorityQueue(): Scheduler<HeapItem> {
  const heap = new FastPriorityQueue<HeapItem>(
    (a, b) => a.time < b.time || (a.time === b.time && a.order < b.order),
  );
  return overHeap(
    (item) => heap.add(item),
    () => heap.poll(),
  );
}

function tinyQueue(): Scheduler<HeapItem> {
  const heap = new TinyQueue<HeapItem>([], (a, b) => a.time - b.time || a.order - b.order);
  return overHeap(
    (item) => heap.push(item),
    () => heap.pop(),
  );
}

function flatQueue(): Scheduler<HeapItem> {
  const heap = new FlatQueue<HeapItem>();
  return overHeap(
    (item) => heap.push(item, item.time),
    () => heap.pop(),
  );
}

function simJs(): Scheduler<SimRequest> {
  // The package loads only with a global window, and then sits at window.Sim.
  const window: Record<string, any> = {};
  Object.assign(globalThis, { window });
  require('simjs');
  const sim = new window.Sim.Sim();
  const entity = sim.addEntity(
    class extends window.Sim.Entity {
      public start(): void {
        // simjs demands this method; the timers are set from outside.
      }
    },
  );
  return {
    now: () => sim.time(),
    after: (delay, agent) => entity.setTimer(delay).done(agent.run, agent),
    cancel: (request) => request.cancel(),
    run: () => sim.simulate(Infinity),
  };
}

export const CONTENDERS: Record<string, () => Scheduler> = {
  TimeServer: timeServer,
  fastpriorityqueue: fastPriorityQueue,
  tinyqueue: tinyQueue,
  simjs: simJs,
  flatqueue: flatQueue,
};
