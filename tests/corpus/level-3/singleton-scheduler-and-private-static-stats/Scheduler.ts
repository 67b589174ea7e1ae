import type { Event } from "./Event";

export class Scheduler {
    private static instance: Scheduler | null = null;
    private events: Event[] = [];
    private numOfEvents = 0;

    private constructor() {}

    static getInstance(): Scheduler {
        if (Scheduler.instance == null) {
            Scheduler.instance = new Scheduler();
        }
        return Scheduler.instance;
    }

    add(e: Event) {
        this.events[this.numOfEvents++] = e;
    }

    // selection sort, one step at a time, so nothing has to be removed
    start() {
        for (let i = 0; i < this.numOfEvents; i++) {
            let min = i;
            for (let j = i + 1; j < this.numOfEvents; j++) {
                if (this.events[j].getTime() < this.events[min].getTime()) min = j;
            }
            const temp = this.events[min];
            this.events[min] = this.events[i];
            this.events[i] = temp;
            temp.occur();
        }
    }
}
