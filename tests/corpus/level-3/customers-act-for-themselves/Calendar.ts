import { Actor } from './Actor';

export class Calendar {
  private readonly times: number[] = [];
  private readonly actors: Actor[] = [];

  wake(actor: Actor, time: number): void {
    this.times.push(time);
    this.actors.push(actor);
  }

  runSimulator(): void {
    while (this.times.length > 0) {
      const earliest = this.times.indexOf(Math.min(...this.times));
      const [time] = this.times.splice(earliest, 1);
      const [actor] = this.actors.splice(earliest, 1);
      actor.act(time);
    }
  }
}
