import { readFileSync } from 'fs';
import { Message, PostOffice } from './PostOffice';
import { Clerk } from './Clerk';
import { Manager } from './Manager';

class LabOneA {
  static main(args: string[]): void {
    const post = new PostOffice();
    const manager = new Manager();
    post.join('clerk', new Clerk(post));
    post.join('manager', manager);
    for (const t of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      post.send(new Message('clerk', 'customer', Number(t)));
    }
    post.deliverAll();
    console.log(manager.report());
  }
}

LabOneA.main(process.argv.slice(2));
