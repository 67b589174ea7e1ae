export interface Actor {
  nextTime(): number;
  act(): void;
}

export class Scheduler {
  private actors = new Set<Actor>();

  public wake(actor: Actor): void {
    this.actors.add(actor);
  }

  public run(): void {
    while (this.actors.size > 0) {
      let first: Actor | null = null;
      for (const a of this.actors) {
        if (first === null || a.nextTime() < first.nextTime()) first = a;
      }
      this.actors.delete(first!);
      first!.act();
    }
  }
}
