import { MinHeap } from './MinHeap';
import { Scoreboard } from './Scoreboard';

export class Shop {
  #future = new MinHeap<() => void>();
  #mode: 'idle' | 'busy' | 'full' = 'idle';
  #since = 0;
  #score = new Scoreboard();

  book(time: number): void {
    this.#future.insert(time, () => this.#arrive(time));
  }

  open(): string {
    while (this.#future.size > 0) this.#future.extract()();
    return this.#score.line;
  }

  #arrive(now: number): void {
    switch (this.#mode) {
      case 'idle':
        return this.#serve(now, now);
      case 'busy':
        this.#mode = 'full';
        this.#since = now;
        return;
      case 'full':
        return this.#score.lost();
    }
  }

  #serve(arrived: number, now: number): void {
    this.#mode = 'busy';
    this.#score.served(now - arrived);
    this.#future.insert(now + 1, () => {
      if (this.#mode === 'full') this.#serve(this.#since, now + 1);
      else this.#mode = 'idle';
    });
  }
}
