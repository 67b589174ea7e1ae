/**
 * The process that compiles a submission, and then checks its style. It is apart from the grader so
 * that it can be stopped, and lives on so that the type libraries are parsed once.
 */
import { startMeter } from '../run/guest/meter';
import { analyse, Order, Reply } from './analyse';

function send(reply: Reply): Promise<unknown> {
  return new Promise((resolve) => process.send!(reply, resolve));
}

startMeter();
process.on('message', (order: Order) => analyse(order, (modules) => send({ modules })).then(send));
