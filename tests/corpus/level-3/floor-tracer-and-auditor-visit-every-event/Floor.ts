import { Visitor, Occurrence, Arrived, Started, Left, Finished } from './events';

export class Floor implements Visitor {
  private present: Arrived[] = [];

  constructor(private post: (e: Occurrence) => void) {}

  arrived(e: Arrived) {
    switch (this.present.length) {
      case 0:
        this.post(new Started(e.time, e.time));
        // falls through
      case 1:
        this.present.push(e);
        break;
      default:
        this.post(new Left(e.time));
    }
  }

  started(e: Started) {
    this.post(new Finished(e.time + 1));
  }

  finished(e: Finished) {
    this.present.shift();
    if (this.present.length) this.post(new Started(e.time, this.present[0].time));
  }
}
