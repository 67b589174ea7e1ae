import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { CLI, start, until } from './labkit';

const running = new Set<any>();
afterAll(() => running.forEach((child) => child.kill('SIGKILL')));

export async function startDesk(out, by) {
  const { child, output, done } = start(process.execPath, [
    CLI,
    'review',
    out,
    '--as',
    by,
    '--no-open',
  ]);
  running.add(child);
  await until(() => /#key=.*\n/.test(output.stdout) || child.exitCode !== null);
  if (child.exitCode !== null) {
    throw new Error((await done).stderr);
  }
  const link = new URL(/http\S+/.exec(output.stdout)![0]);
  const kill = () => child.kill('SIGKILL') && done;
  return { link, kill, child };
}

/** Not fetch, which will not send a Host of our choosing. */
export function post(link, path, secret, body = {}, headers = {}) {
  const all = { origin: link.origin, authorization: `Bearer ${secret}`, ...headers };
  return new Promise<{ status?: number; body: string }>((resolve, reject) =>
    request(link.origin + path, { method: 'POST', headers: all, agent: false }, async (response) =>
      resolve({ status: response.statusCode, body: await text(response) }),
    )
      .on('error', reject)
      .end(JSON.stringify(body)),
  );
}

/** A TA at a desk, with no browser. */
export async function reviewer(out, by) {
  const desk = await startDesk(out, by);
  const { token } = JSON.parse((await post(desk.link, '/enter', desk.link.hash.slice(5))).body);
  const send = (entries) => post(desk.link, '/sync', token, { edition: '', revision: 0, entries });
  const state = async () => JSON.parse((await send([])).body);
  const see = async (name) => (await state()).update.whole.students.find(({ id }) => id === name);
  const entry = async (student, draft) => {
    const { workId } = await see(student);
    return { id: randomUUID(), at: new Date().toISOString(), student, workId, ...draft };
  };
  const add = async (student, draft) => send([await entry(student, draft)]);
  return { ...desk, token, send, state, see, entry, add };
}
