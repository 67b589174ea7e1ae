import { Customer } from "./Customer";
import { Server } from "./Server";
import { Stats } from "./Stats";

// kept in one file because of circular imports
export abstract class Event {
    protected abstract readonly verb: string;

    constructor(readonly time: number, protected readonly customer: Customer) {}

    abstract next(server: Server, stats: Stats): Event | undefined;

    toString(): string {
        return `${this.time.toFixed(3).padStart(6)} ${this.customer} ${this.verb}`;
    }
}

export class ArriveEvent extends Event {
    protected readonly verb = "arrives";
    next(server: Server): Event {
        if (server.isFree()) return new ServeEvent(this.time, this.customer);
        if (server.hasRoom()) return new WaitEvent(this.time, this.customer);
        return new LeaveEvent(this.time, this.customer);
    }
}

class ServeEvent extends Event {
    protected readonly verb = "served";
    next(server: Server, stats: Stats): Event {
        stats.addServed(this.customer.waitedAt(this.time));
        return new DoneEvent(server.serve(this.customer, this.time), this.customer);
    }
}

class WaitEvent extends Event {
    protected readonly verb = "waits";
    next(server: Server): undefined {
        server.enqueue(this.customer);
        return undefined;
    }
}

class LeaveEvent extends Event {
    protected readonly verb = "leaves";
    next(_server: Server, stats: Stats): undefined {
        stats.addLost();
        return undefined;
    }
}

class DoneEvent extends Event {
    protected readonly verb = "done";
    next(server: Server): Event | undefined {
        const c = server.release();
        return c && new ServeEvent(this.time, c);
    }
}
