type Entry = { readonly time: number; readonly name: string };

export class EventList {
  private entries: Entry[] = [];

  add(time: number, name: string): void {
    this.entries.push({ time, name });
    this.entries.sort((a, b) => a.time - b.time);
  }

  isEmpty(): boolean {
    return this.entries.length === 0;
  }

  removeFirst(): Entry {
    return this.entries.shift()!;
  }
}
