import type { Server } from "./Server";

export class Event {
    static readonly ARRIVE = 1;
    static readonly DONE = 2;

    constructor(private time: number, private type: number, private server: Server) {}

    getTime() { return this.time; }
    getType() { return this.type; }
    setType(type: number) { this.type = type; }

    occur() {
        if (this.type == Event.ARRIVE) {
            this.server.newCustomer(this.time);
        } else if (this.type == Event.DONE) {
            this.server.finishCustomer(this.time);
        }
    }
}
