export interface Effects {
  startService(now: number, waited: number): void;
  lose(): void;
}

export interface State {
  arrive(now: number, fx: Effects): State;
  done(now: number, fx: Effects): State;
}

export class Idle implements State {
  arrive(now: number, fx: Effects): State {
    fx.startService(now, 0);
    return new Busy();
  }

  done(): State { throw new Error('nobody is being served'); }
}

class Busy implements State {
  arrive(now: number): State { return new Full(now); }
  done(): State { return new Idle(); }
}

class Full implements State {
  constructor(private readonly since: number) {}

  arrive(_now: number, fx: Effects): State {
    fx.lose();
    return this;
  }

  done(now: number, fx: Effects): State {
    fx.startService(now, now - this.since);
    return new Busy();
  }
}
