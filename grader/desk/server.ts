/** Serves the desk on loopback, to the one browser that brings the key in its link. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, IncomingMessage, Server, ServerResponse } from 'node:http';
import { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import * as v from 'valibot';
import { digest } from '../lab/digest';
import { explainToUser } from '../lab/UsageError';
import { renderPage } from '../page/page';
import { Admission } from '../page/view';
import { entrySchema } from '../review/entries';
import { Desk } from './Desk';

type Answer = readonly [status: number, body: string | object];

const LOOPBACK = '127.0.0.1';
const MOST_BYTES = 1_000_000;

/** Below the ports that systems hand out by themselves. */
const PORTS = { first: 20_000, count: 10_000 };

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

const syncSchema = v.object({
  edition: v.string(),
  revision: v.number(),
  entries: v.array(entrySchema),
});

export async function serve(desk: Desk): Promise<{ server: Server; link: string }> {
  // The link is an argument of the browser's process, which other users of the machine can list.
  // So its key works only once, to fetch the token that all later requests bring.
  const [key, token] = [randomUUID(), randomUUID()];
  let isKeyUsed = false;

  const answer = async (request: IncomingMessage): Promise<Answer> => {
    const { method, url, headers } = request;
    const brings = (secret: string): boolean =>
      digest(headers.authorization ?? '') === digest(`Bearer ${secret}`);
    // Host guards against DNS rebinding, and Origin against a post from another site's page.
    if (headers.host !== host || (method !== 'GET' && headers.origin !== `http://${host}`)) {
      return [403, 'Open the desk by the link that labkit review printed.'];
    }
    if (method === 'GET') {
      return url === '/' ? [200, renderPage(null)] : [404, 'There is no such page.'];
    }
    if (url === '/enter' && !isKeyUsed && brings(key)) {
      isKeyUsed = true;
      return [200, { token, deskId: desk.id, by: desk.by } satisfies Admission];
    }
    if (url !== '/sync' || !brings(token)) {
      return [403, 'A link lets one browser in. Start labkit review again for a new one.'];
    }
    return sync(request, desk);
  };

  const server = createServer(async (request, response) => {
    const answered = await answer(request).catch((error: Error): Answer => [
      500,
      explainToUser(error) ?? String(error.stack),
    ]);
    send(response, answered);
  });
  // A browser keeps unsaved entries by address, so a desk that starts again takes the same one.
  const port = PORTS.first + (Number.parseInt(desk.id.slice(0, 8), 16) % PORTS.count);
  const listen = (on: number): Promise<unknown> => once(server.listen(on, LOOPBACK), 'listening');
  await listen(port).catch(() => listen(0));
  const host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return { server, link: `http://${host}/#key=${key}` };
}

/** Saves the entries that the browser sends, and tells it what has changed. */
async function sync(request: IncomingMessage, desk: Desk): Promise<Answer> {
  if (!(Number(request.headers['content-length']) <= MOST_BYTES)) {
    return [400, 'That is too long to save.'];
  }
  const parsed = v.safeParse(syncSchema, await json(request).catch(() => null));
  const mistake = parsed.success ? desk.mistakeIn(parsed.output.entries) : parsed.issues[0].message;
  if (!parsed.success || mistake !== undefined) {
    return [400, `That was not saved: ${mistake}`];
  }
  const { edition, revision, entries } = parsed.output;
  if (entries.length > 0) {
    desk.save(entries);
  }
  return [200, desk.stateSince(edition, revision)];
}

function send(response: ServerResponse, [status, body]: Answer): void {
  const text = status === 200 ? 'text/html' : 'text/plain';
  const type = typeof body === 'string' ? text : 'application/json';
  response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}
