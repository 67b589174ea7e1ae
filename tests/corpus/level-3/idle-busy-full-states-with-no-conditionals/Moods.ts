export interface Effects {
  served(since: number, now: number): void;
  lost(): void;
}

export interface Mood {
  arrive(now: number, fx: Effects): Mood;
  done(now: number, fx: Effects): Mood;
}

export class Idle implements Mood {
  arrive(now: number, fx: Effects): Mood {
    fx.served(now, now);
    return new Busy();
  }
  done(): Mood {
    throw new Error("should not happen");
  }
}

class Busy implements Mood {
  arrive(now: number): Mood {
    return new Full(now);
  }
  done(): Mood {
    return new Idle();
  }
}

class Full implements Mood {
  constructor(private readonly since: number) {}

  arrive(_now: number, fx: Effects): Mood {
    fx.lost();
    return this;
  }
  done(now: number, fx: Effects): Mood {
    fx.served(this.since, now);
    return new Busy();
  }
}
