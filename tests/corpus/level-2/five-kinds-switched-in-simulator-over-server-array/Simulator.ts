import { State, Event } from "./Event";
import { Server } from "./Server";

export class Simulator {
    private servers: Server[] = [];
    private events: Event[] = [];
    private wait = 0;
    private served = 0;
    private left = 0;

    constructor(numServers: number, arrivals: number[]) {
        for (let i = 0; i < numServers; i++) this.servers.push(new Server());
        for (const t of arrivals) this.events.push(new Event(t, State.ARRIVES, t));
    }

    simulate(): string {
        while (this.events.length > 0) {
            this.events.sort((a, b) => a.time - b.time);
            const e = this.events.shift()!;
            const s = this.servers[e.server];
            console.log(e.toString());
            switch (e.state) {
                case State.ARRIVES: {
                    const free = this.servers.findIndex(x => x.canServe());
                    const room = this.servers.findIndex(x => x.canQueue());
                    if (free >= 0) this.events.unshift(new Event(e.time, State.SERVED, e.arrival, free));
                    else if (room >= 0) this.events.unshift(new Event(e.time, State.WAITS, e.arrival, room));
                    else this.events.unshift(new Event(e.time, State.LEAVES, e.arrival));
                    break;
                }
                case State.SERVED:
                    s.occupy();
                    this.served++;
                    this.wait += e.time - e.arrival;
                    this.events.push(new Event(e.time + 1, State.DONE, e.arrival, e.server));
                    break;
                case State.WAITS:
                    s.enqueue(e.arrival);
                    break;
                case State.LEAVES:
                    this.left++;
                    break;
                case State.DONE:
                    s.vacate();
                    if (s.hasQueue()) this.events.unshift(new Event(e.time, State.SERVED, s.dequeue(), e.server));
                    break;
            }
        }
        return `${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.left}`;
    }
}
