/** What a state is allowed to ask for. */
export interface Actions {
  startService(now: number, arrivedAt: number): void;
  turnAway(): void;
}

export interface ServerState {
  arrive(now: number, actions: Actions): ServerState;
  done(now: number, actions: Actions): ServerState;
}

export class Idle implements ServerState {
  arrive(now: number, actions: Actions): ServerState {
    actions.startService(now, now);
    return new Busy();
  }

  done(): ServerState {
    throw new Error('An idle server cannot finish');
  }
}

class Busy implements ServerState {
  arrive(now: number): ServerState {
    return new Full(now);
  }

  done(): ServerState {
    return new Idle();
  }
}

class Full implements ServerState {
  constructor(private readonly waitingSince: number) {}

  arrive(_now: number, actions: Actions): ServerState {
    actions.turnAway();
    return this;
  }

  done(now: number, actions: Actions): ServerState {
    actions.startService(now, this.waitingSince);
    return new Busy();
  }
}
