export enum State { ARRIVES = "arrives", SERVED = "served", WAITS = "waits", LEAVES = "leaves", DONE = "done" }

export class Event {
    constructor(
        readonly time: number,
        readonly state: State,
        readonly arrival: number,
        readonly server: number = -1
    ) {}

    toString(): string {
        return `${this.time.toFixed(3)} ${this.state}`;
    }
}
