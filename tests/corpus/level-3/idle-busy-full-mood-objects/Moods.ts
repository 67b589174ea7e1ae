export interface Actions {
  serve(arrived: number, now: number): void;
  turnAway(): void;
}

export interface Mood {
  onArrive(now: number, act: Actions): Mood;
  onDone(now: number, act: Actions): Mood;
}

export class Bored implements Mood {
  public onArrive(now: number, act: Actions): Mood {
    act.serve(now, now);
    return new Working();
  }
  public onDone(): Mood {
    throw new Error("nobody was being served");
  }
}

class Working implements Mood {
  public onArrive(now: number): Mood {
    return new Swamped(now);
  }
  public onDone(): Mood {
    return new Bored();
  }
}

class Swamped implements Mood {
  constructor(private readonly since: number) {}

  public onArrive(_now: number, act: Actions): Mood {
    act.turnAway();
    return this;
  }
  public onDone(now: number, act: Actions): Mood {
    act.serve(this.since, now);
    return new Working();
  }
}
