import { Booth } from './Booth';
import { Feed } from './Feed';

export class Manager {
  public constructor(private readonly feed: Feed, private readonly booth: Booth) {}

  public async supervise({ feed, booth } = { feed: this.feed, booth: this.booth }): Promise<void> {
    for await (const { at, arrival } of feed) {
      if (arrival) {
        const { free, crowded } = booth;
        free ? booth.open(at) : crowded ? booth.dismiss() : booth.enqueue(at);
      } else {
        booth.close(at);
      }
    }
  }
}
