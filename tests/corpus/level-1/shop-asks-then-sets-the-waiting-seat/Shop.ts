import { Customer } from "./Customer";
import { Server } from "./Server";

export class Shop {
    private server = new Server();
    private waits: number[] = [];
    private lost = 0;

    public arrive(time: number): boolean {
        const c = new Customer(time);
        console.log(time.toFixed(3) + " " + c.getId() + " arrives");
        if (this.server.tryServe(c)) {
            this.waits.push(0);
            return true;
        }
        if (this.server.getWaiting() == null) {
            this.server.setWaiting(c);
        } else {
            this.lost++;
        }
        return false;
    }

    public done(time: number): boolean {
        const c = this.server.getWaiting();
        this.server.setCurrent(c);
        this.server.setWaiting(null);
        if (c != null) {
            this.waits.push(time - c.getArrivalTime());
        }
        return c != null;
    }

    public printStats(): void {
        let sum = 0;
        for (const w of this.waits) sum += w;
        console.log((sum / this.waits.length).toFixed(3) + " " + this.waits.length + " " + this.lost);
    }
}
