export type Topic = "door" | "bell";
type Listener = (time: number) => void;

export class Bus {
  private readonly listeners = new Map<Topic, Listener[]>();
  private readonly backlog: { time: number; topic: Topic }[] = [];

  subscribe(topic: Topic, listener: Listener): void {
    this.listeners.set(topic, [...(this.listeners.get(topic) ?? []), listener]);
  }

  publishAt(time: number, topic: Topic): void {
    const before = this.backlog.findLastIndex((m) => m.time <= time);
    this.backlog.splice(before + 1, 0, { time, topic });
  }

  drain(): void {
    for (let m = this.backlog.shift(); m; m = this.backlog.shift()) {
      for (const listener of this.listeners.get(m.topic) ?? []) listener(m.time);
    }
  }
}
