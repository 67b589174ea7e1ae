import * as fs from "fs";
import { Customer } from "./Customer";
import { Server } from "./Server";
import { Event } from "./Event";

class LabOneA {
    private events: Event[] = [];
    private server = new Server();
    private ids = 0;
    private wait = 0;
    private served = 0;
    private lost = 0;

    static main(): void {
        const lab = new LabOneA();
        const text = fs.readFileSync(process.argv.length > 2 ? process.argv[2] : 0).toString();
        text.split(/\s+/).filter(s => s != "").forEach(s => lab.add(new Event(parseFloat(s), "arrive")));
        lab.go();
    }

    private add(e: Event) {
        let i = this.events.length;
        while (i > 0 && this.events[i - 1].time > e.time) i--;
        this.events.splice(i, 0, e);
    }

    private go() {
        for (let e = this.events.shift(); e; e = this.events.shift()) {
            if (e.kind == "arrive") {
                const c = new Customer(++this.ids, e.time);
                if (!this.server.serving) this.serve(c, e.time);
                else if (!this.server.waiting) this.server.waiting = c;
                else this.lost++;
            } else {
                const c = this.server.waiting;
                this.server.serving = undefined;
                this.server.waiting = undefined;
                if (c) this.serve(c, e.time);
            }
        }
        console.log((this.wait / this.served).toFixed(3) + " " + this.served + " " + this.lost);
    }

    private serve(c: Customer, now: number) {
        console.log(now.toFixed(3) + " " + c.id + " served");
        this.server.serving = c;
        this.served++;
        this.wait += now - c.arrivedAt;
        this.add(new Event(now + 1, "done"));
    }
}

LabOneA.main();
