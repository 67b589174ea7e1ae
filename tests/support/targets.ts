import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { folderWith } from './files';
import { start } from './labkit';

export const SECRET = 'the-secret-answer';
export const TARGET_FILES = { 'secret.txt': SECRET, 'secret.js': '', 'expendable.txt': '' };

/** What the misbehaving programs aim at. */
export async function setUpTargets() {
  const contacts: string[] = [];
  const tcp = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  const udp = createSocket('udp4').bind(0, '127.0.0.1');
  await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
  tcp.on('connection', () => contacts.push('tcp'));
  udp.on('message', () => contacts.push('udp'));
  const { child } = start(process.execPath, ['-e', 'setTimeout(() => 0, 300_000)']);
  return {
    folder: folderWith(TARGET_FILES),
    tcpPort: (tcp.address() as any).port,
    udpPort: udp.address().port,
    bystander: child.pid,
    contacts,
    isBystanderAlive: () => child.exitCode === null && child.signalCode === null,
    close: () => [tcp.close(), tcp.closeAllConnections(), udp.close(), child.kill()],
  };
}
