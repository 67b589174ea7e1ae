import { Server } from "./Server";
import { Event } from "./Event";
import { EventTree } from "./EventTree";

export class Simulator {
	private tree = new EventTree();
	private server = new Server();

	load(times: number[]) {
		for (let i = 0; i < times.length; i++) this.tree.insert(new Event(times[i], Event.ARRIVE));
	}

	run() {
		while (!this.tree.isEmpty()) this.tree.removeMin().process(this.server, this.tree);
	}

	printStats() { console.log(this.server.stats()); }
}
