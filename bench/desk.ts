import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI, median } from './measure';

const SAVES = 5;

/** How long a desk takes to start, and then from a save until every output has followed. */
export async function timeDesk(folder: string): Promise<{ start: number; save: number }> {
  let began = performance.now();
  const lap = (): number => {
    const taken = performance.now() - began;
    began += taken;
    return taken / 1000;
  };
  const child = spawn(process.execPath, [CLI, 'review', folder, '--no-open']);
  const link = new URL(/http\S+/.exec(String(await once(child.stdout, 'data')))![0]);
  const post = async (path: string, secret: string, body: object): Promise<any> => {
    const headers = { origin: link.origin, authorization: `Bearer ${secret}` };
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    return (await fetch(link.origin + path, request)).json();
  };
  const { token } = await post('/enter', link.hash.slice('#key='.length), {});
  let state = await post('/sync', token, { edition: '', revision: 0, entries: [] });
  const start = lap();

  const saves: number[] = [];
  for (const { id, workId } of state.update.whole.students.slice(0, SAVES)) {
    const at = new Date().toISOString();
    const entry = { id, at, student: id, workId, kind: 'points', amount: -1, text: 'Timed' };
    state = await post('/sync', token, { ...state, update: undefined, entries: [entry] });
    saves.push(lap());
  }
  child.kill();
  return { start, save: median(saves) };
}
