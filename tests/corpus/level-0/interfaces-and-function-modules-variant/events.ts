import { Kind, SimEvent, World } from './types';

export function schedule(w: World, time: number, kind: Kind): void {
  w.events.push({ time, kind });
  w.events.sort((a, b) => a.time - b.time);
}

export function next(w: World): SimEvent | undefined {
  return w.events.shift();
}
