import { Log } from "./Log";
import { Customer } from "./Customer";
import { Server } from "./Server";
import { EventTree } from "./EventTree";

export class Event {
	static readonly ARRIVE = 1;
	static readonly DONE = 2;

	constructor(private time: number, private type: number) {}

	compareTo(o: Event) { return this.time - o.time; }

	process(server: Server, tree: EventTree) {
		if (this.type == Event.ARRIVE) {
			const c = Customer.create(this.time);
			Log.step(this.time, c.getId(), "arrives");
			if (!server.isBusy()) {
				server.serve(c, this.time);
				tree.insert(new Event(this.time + 1, Event.DONE));
			} else if (!server.someoneWaiting()) {
				server.makeWait(c);
			} else {
				server.reject(c);
			}
		} else {
			server.finish(this.time);
			if (server.someoneWaiting()) {
				server.serveWaiting(this.time);
				tree.insert(new Event(this.time + 1, Event.DONE));
			}
		}
	}
}
