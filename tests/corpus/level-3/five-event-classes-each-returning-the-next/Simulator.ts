import { Server } from "./Server";
import { Stats } from "./Stats";
import { Event } from "./Events";

export class Simulator {
    private readonly pq: Event[];

    constructor(arrivals: readonly Event[]) {
        this.pq = arrivals.slice();
    }

    run(): Stats {
        const server = new Server();
        const stats = new Stats();
        while (this.pq.length > 0) {
            this.pq.sort((a, b) => a.time - b.time);
            const e = this.pq.shift()!;
            console.log(e.toString());
            const follow = e.next(server, stats);
            if (follow === undefined) continue;
            // things that happen right now jump the queue
            if (follow.time === e.time) this.pq.unshift(follow);
            else this.pq.push(follow);
        }
        return stats;
    }
}
