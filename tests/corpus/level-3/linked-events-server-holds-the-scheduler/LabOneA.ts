import { readFileSync } from 'fs';
import { EventType, Event } from './Event';
import { Scheduler } from './Scheduler';
import { Server } from './Server';

class LabOneA {
  public static main(args: string[]): void {
    const scheduler = new Scheduler();
    const server = new Server(scheduler);
    let text = '';
    try {
      text = readFileSync(args[0] ?? 0, 'utf8');
    } catch {
      console.error('could not read input');
      process.exit(1);
    }
    for (const t of text.split(/\s+/).filter((s) => s !== '')) {
      scheduler.add(new Event(Number(t), EventType.ARRIVAL, server));
    }
    scheduler.start();
    const { average, served, lost } = server.getStats();
    console.log(`${average.toFixed(3)} ${served} ${lost}`);
  }
}

LabOneA.main(process.argv.slice(2));
