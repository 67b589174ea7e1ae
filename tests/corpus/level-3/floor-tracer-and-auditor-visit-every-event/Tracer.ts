import { Visitor, Arrived, Finished } from './events';

export class Tracer implements Visitor {
  arrived(e: Arrived) { console.log(e.time.toFixed(3), 'someone arrives'); }
  finished(e: Finished) { console.log(e.time.toFixed(3), 'done'); }
}
