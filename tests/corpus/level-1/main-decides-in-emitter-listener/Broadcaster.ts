import { EventEmitter } from 'node:events';

export class Broadcaster extends EventEmitter {
  readonly #programme: { topic: string; time: number }[] = [];

  public emitAt(topic: string, time: number): void {
    this.#programme.push({ topic, time });
  }

  public broadcast(): void {
    while (this.#programme.length > 0) {
      const [{ topic, time }] = this.#programme.sort((a, b) => a.time - b.time).splice(0, 1);
      this.emit(topic, time);
    }
  }
}
