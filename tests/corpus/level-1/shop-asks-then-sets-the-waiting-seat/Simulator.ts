import { Shop } from "./Shop";

export class Simulator {
    private events: [number, string][] = [];

    public addArrival(time: number): void {
        this.events.push([time, "A"]);
    }

    public run(shop: Shop): void {
        while (this.events.length > 0) {
            this.events.sort((x, y) => x[0] - y[0]);
            const [time, type] = this.events.shift()!;
            const started = type == "A" ? shop.arrive(time) : shop.done(time);
            if (started) {
                this.events.push([time + 1, "D"]);
            }
        }
    }
}
