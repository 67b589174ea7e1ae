import { Occurrence } from './Occurrence';

export class Reactor {
  readonly #backlog: Occurrence[] = [];

  public submit(occurrences: Occurrence[]): void {
    this.#backlog.push(...occurrences);
    this.#backlog.sort(({ time: a }, { time: b }) => b - a);
  }

  public async spin(): Promise<void> {
    while (this.#backlog.length > 0) {
      this.submit(await this.#backlog.pop()!.resolve());
    }
  }
}
