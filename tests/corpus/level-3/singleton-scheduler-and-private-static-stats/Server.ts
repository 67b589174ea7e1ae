import { Event } from "./Event";
import { Scheduler } from "./Scheduler";
import { Stats } from "./Stats";

export class Server {
    private numInShop = 0;
    private timeStartedWaiting = 0;

    newCustomer(time: number) {
        if (this.numInShop == 2) {
            Stats.customerLost();
            return;
        }
        this.numInShop++;
        this.timeStartedWaiting = time;
        if (this.numInShop == 1) {
            this.serve(time);
        }
    }

    finishCustomer(time: number) {
        // console.log("DEBUG done", time, this.numInShop);
        if (--this.numInShop > 0) {
            this.serve(time);
        }
    }

    private serve(time: number) {
        Stats.customerServed(time - this.timeStartedWaiting);
        Scheduler.getInstance().add(new Event(time + 1.0, Event.DONE, this));
    }
}
