import Server from './Server';
import { BaseEvent } from './Events';
import Stats from './Stats';

export default class EventQueue extends Array<BaseEvent> {
  offer(e: BaseEvent): void {
    this.push(e);
    for (let i = this.length - 1; i > 0 && this[i] < this[i - 1]; i--) {
      [this[i], this[i - 1]] = [this[i - 1], this[i]];
    }
  }

  runAll(server: Server, stats: Stats): void {
    while (this.length > 0) {
      for (const later of this.shift()!.process(server, stats)) this.offer(later);
    }
  }
}
