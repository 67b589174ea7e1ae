import { DesignRule } from './rule';

export const noEventLoop: DesignRule = {
  name: 'no-event-loop',
  blocks: 3,
  why:
    'Working the answer out in one pass fits this one shop only. Later labs add servers, queues ' +
    'and random times, which need events.',
  nextStep:
    'Keep the pending events in a collection. Loop while any is left: take the earliest ' +
    'and run it, which may schedule another.',

  find(model, loop) {
    const node = loop?.outer.node ?? model.entryPoint();
    const seen = 'No loop takes pending events and runs them, with new ones scheduled as it goes.';
    return loop?.events === undefined ? [{ node, seen }] : [];
  },
};
