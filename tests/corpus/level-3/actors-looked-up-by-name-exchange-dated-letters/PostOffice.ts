export type Letter =
  | { type: 'knock' }
  | { type: 'work'; since: number }
  | { type: 'ready' }
  | { type: 'served'; wait: number }
  | { type: 'lost' };

export interface Actor {
  read(letter: Letter, now: number, post: PostOffice): void;
}

export class PostOffice {
  private book: Record<string, Actor> = {};
  private sack: { to: string; at: number; letter: Letter }[] = [];

  enrol(name: string, actor: Actor): void {
    this.book[name] = actor;
  }

  send(to: string, at: number, letter: Letter): void {
    this.sack.push({ to, at, letter });
  }

  deliver(): void {
    // the sack keeps growing while we go, so only the unread part is sorted
    for (let i = 0; i < this.sack.length; i++) {
      this.sack.push(...this.sack.splice(i).sort((a, b) => a.at - b.at));
      const { to, at, letter } = this.sack[i];
      this.book[to].read(letter, at, this);
    }
  }
}
