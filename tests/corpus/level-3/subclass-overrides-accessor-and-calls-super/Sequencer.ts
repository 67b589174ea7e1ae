type Beat = readonly [number, (now: number) => void];

export class Sequencer {
  readonly #beats: Beat[] = [];

  private get earliest(): Beat | undefined {
    return this.#beats.sort(([a], [b]) => a - b).shift();
  }

  public insert(...beat: Beat): void {
    this.#beats.push(beat);
  }

  public playAll(): void {
    for (let beat = this.earliest; beat; beat = this.earliest) {
      beat[1](beat[0]);
    }
  }
}
