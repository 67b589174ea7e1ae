export class Guest {
  constructor(readonly arrival: number) {}
}

/** Chain of responsibility: a station takes the guest or passes them on. */
export abstract class Station {
  constructor(private readonly successor?: Station) {}

  receive(guest: Guest): void {
    if (!this.take(guest)) {
      this.successor?.receive(guest);
    }
  }

  protected abstract take(guest: Guest): boolean;
}
