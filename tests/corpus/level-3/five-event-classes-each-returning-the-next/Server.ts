import assert from "node:assert";
import { Customer } from "./Customer";

export class Server {
    private serving: Customer | undefined;
    private queued: Customer | undefined;

    isFree(): boolean { return this.serving === undefined; }
    hasRoom(): boolean { return this.queued === undefined; }

    serve(c: Customer, time: number): number {
        assert(this.isFree(), "already serving");
        this.serving = c;
        return time + 1.0;
    }

    enqueue(c: Customer): void {
        assert(!this.isFree() && this.hasRoom());
        this.queued = c;
    }

    release(): Customer | undefined {
        const next = this.queued;
        this.serving = this.queued = undefined;
        return next;
    }
}
