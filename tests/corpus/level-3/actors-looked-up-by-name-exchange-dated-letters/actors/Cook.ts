import { Letter, Actor, PostOffice } from '../PostOffice';

export class Cook implements Actor {
  constructor(private readonly speed: number) {}

  read(letter: Letter, now: number, post: PostOffice): void {
    if (letter.type !== 'work') return;
    post.send('clerk', now, { type: 'served', wait: now - letter.since });
    post.send('host', now + this.speed, { type: 'ready' });
  }
}
