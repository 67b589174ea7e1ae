import { Log } from "./Log";
import { Customer } from "./Customer";

export class Server {
	private now: Customer | null = null;
	private later: Customer | null = null;
	private sumWait = 0;
	private numServed = 0;
	private numLost = 0;

	isBusy() { return this.now != null; }
	someoneWaiting() { return this.later != null; }

	serve(c: Customer, time: number) {
		this.now = c;
		this.numServed++;
		this.sumWait += time - c.getTime();
		Log.step(time, c.getId(), "served");
	}

	serveWaiting(time: number) {
		this.serve(this.later!, time);
		this.later = null;
	}

	makeWait(c: Customer) {
		this.later = c;
		Log.step(c.getTime(), c.getId(), "waits");
	}

	reject(c: Customer) {
		this.numLost++;
		Log.step(c.getTime(), c.getId(), "leaves");
	}

	finish(time: number) {
		Log.step(time, this.now!.getId(), "done");
		this.now = null;
	}

	stats() {
		const avg = this.numServed == 0 ? 0 : this.sumWait / this.numServed;
		return avg.toFixed(3) + " " + this.numServed + " " + this.numLost;
	}
}
