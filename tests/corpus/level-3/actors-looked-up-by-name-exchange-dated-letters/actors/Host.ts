import { Letter, Actor, PostOffice } from '../PostOffice';

export class Host implements Actor {
  private freeCooks = ['cook'];
  private lobby: number[] = [];

  read(letter: Letter, now: number, post: PostOffice): void {
    if (letter.type === 'ready') this.freeCooks.push('cook');
    if (letter.type === 'knock') this.lobby.push(now);

    // let everyone in first, then hand out work, then throw out the extras
    while (this.freeCooks.length > 0 && this.lobby.length > 0) {
      post.send(this.freeCooks.pop()!, now, { type: 'work', since: this.lobby.shift()! });
    }
    while (this.lobby.length > 1) {
      this.lobby.pop();
      post.send('clerk', now, { type: 'lost' });
    }
  }
}
