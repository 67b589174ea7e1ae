import { readFileSync } from 'node:fs';
import { Booth } from './Booth';
import { Feed } from './Feed';
import { Manager } from './Manager';

class LabOneA {
  public static main(args: string[]): void {
    const feed = new Feed();
    const booth = new Booth(feed);
    const words = readFileSync(args[0] ?? 0, 'utf8').split(/\s+/).filter((w) => w);
    words.forEach((word) => feed.put({ at: Number(word), arrival: true }));
    new Manager(feed, booth).supervise().then(() => console.log(booth.takings()));
  }
}

LabOneA.main(process.argv.slice(2));
