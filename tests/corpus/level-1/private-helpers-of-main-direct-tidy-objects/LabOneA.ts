import { createInterface } from 'node:readline';
import { createReadStream } from 'node:fs';
import { Heap } from './Heap';
import { Server } from './Server';
import { Statistics } from './Statistics';

class LabOneA {
  private events = new Heap<{ at: number, what: 'arrive' | 'done' }>(e => e.at);
  private server = new Server();
  private stats = new Statistics();

  static async main(args: string[]) {
    const lab = new LabOneA();
    const input = args[0] ? createReadStream(args[0]) : process.stdin;
    for await (const line of createInterface({ input })) {
      for (const w of line.match(/\S+/g) ?? []) lab.events.add({ at: +w, what: 'arrive' });
    }
    lab.run();
    lab.stats.print();
  }

  private run() {
    let e;
    while ((e = this.events.poll())) {
      if (e.what === 'arrive') this.onArrive(e.at);
      else this.onDone(e.at);
    }
  }

  private onArrive(t: number) {
    if (this.server.isIdle()) {
      this.server.admit(t);
      this.events.add({ at: this.server.begin(t, this.stats), what: 'done' });
    } else if (this.server.hasRoom()) {
      this.server.admit(t);
    } else {
      this.stats.recordLoss();
    }
  }

  private onDone(t: number) {
    this.server.release();
    if (!this.server.isIdle()) {
      this.events.add({ at: this.server.begin(t, this.stats), what: 'done' });
    }
  }
}

LabOneA.main(process.argv.slice(2));
