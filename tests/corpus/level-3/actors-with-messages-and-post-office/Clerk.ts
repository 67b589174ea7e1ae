import { Actor, Message, PostOffice } from './PostOffice';

export class Clerk implements Actor {
  private busy = false;
  private seat: Message | null = null;

  constructor(private post: PostOffice) {}

  receive(m: Message): void {
    if (m.subject === 'customer') {
      if (!this.busy) this.serve(m, m.time);
      else if (this.seat === null) this.seat = m;
      else this.post.send(new Message('manager', 'lost', m.time));
    } else if (m.subject === 'finished') {
      const waiting = this.seat;
      this.seat = null;
      this.busy = false;
      if (waiting !== null) this.serve(waiting, m.time);
    }
  }

  private serve(customer: Message, now: number): void {
    this.busy = true;
    this.post.send(new Message('manager', 'served', now, now - customer.time));
    this.post.send(new Message('clerk', 'finished', now + 1));
  }
}
