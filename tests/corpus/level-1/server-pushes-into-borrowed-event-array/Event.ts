export class Event {
  constructor(private readonly time: number, private readonly type: "ARRIVE" | "DONE") {}

  getTime(): number {
    return this.time;
  }

  isArrival(): boolean {
    return this.type === "ARRIVE";
  }
}
