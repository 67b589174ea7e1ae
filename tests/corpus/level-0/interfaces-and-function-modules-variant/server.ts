import { schedule } from './events';
import { Kind, World } from './types';

const SERVICE_TIME = 1.0;

function log(time: number, id: number | null, what: string): void {
  console.log(`${time.toFixed(3).padStart(6)} ${id} ${what}`);
}

// not exported, so it is private to the server
function serve(w: World, time: number, id: number): void {
  w.server.serving = id;
  w.served++;
  log(time, id, 'served');
  schedule(w, time + SERVICE_TIME, Kind.Done);
}

export function arrive(w: World, time: number): void {
  const id = ++w.lastId;
  log(time, id, 'arrives');
  if (w.server.serving === null) {
    serve(w, time, id);
  } else if (w.server.waiting === null) {
    w.server.waiting = id;
    w.server.waitingSince = time;
    log(time, id, 'waits');
  } else {
    w.lost++;
    log(time, id, 'leaves');
  }
}

export function finish(w: World, time: number): void {
  log(time, w.server.serving, 'done');
  w.server.serving = null;
  if (w.server.waiting !== null) {
    w.totalWait += time - w.server.waitingSince;
    serve(w, time, w.server.waiting);
    w.server.waiting = null;
  }
}
