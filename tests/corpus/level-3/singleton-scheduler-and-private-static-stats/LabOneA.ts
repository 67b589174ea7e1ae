import { Event } from "./Event";
import { Scanner } from "./Scanner";
import { Scheduler } from "./Scheduler";
import { Server } from "./Server";
import { Stats } from "./Stats";

class LabOneA {
    public static main(args: string[]) {
        const sc = new Scanner(args.length == 0 ? 0 : args[0]);
        const server = new Server();
        while (sc.hasNextDouble()) {
            Scheduler.getInstance().add(new Event(sc.nextDouble(), Event.ARRIVE, server));
        }
        Scheduler.getInstance().start();
        Stats.print();
    }
}

LabOneA.main(process.argv.slice(2));
