export class Clock {
  readonly #alarms: [number, () => void][] = [];

  public at(time: number, ring: () => void): void {
    const index = this.#alarms.findLastIndex(([other]) => other > time);
    this.#alarms.splice(index + 1, 0, [time, ring]);
  }

  public start(): void {
    for (let alarm; (alarm = this.#alarms.pop());) {
      const [, ring] = alarm;
      ring();
    }
  }
}
