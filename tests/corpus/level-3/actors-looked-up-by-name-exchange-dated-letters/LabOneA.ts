import { readFileSync } from 'node:fs';
import { PostOffice } from './PostOffice';
import { Host } from './actors/Host';
import { Cook } from './actors/Cook';
import { Clerk } from './actors/Clerk';

class LabOneA {
  static main(args: string[]): void {
    const post = new PostOffice();
    const clerk = new Clerk();
    post.enrol('host', new Host());
    post.enrol('cook', new Cook(1.0));
    post.enrol('clerk', clerk);

    for (const w of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      post.send('host', Number(w), { type: 'knock' });
    }
    post.deliver();
    clerk.announce();
  }
}

LabOneA.main(process.argv.slice(2));
