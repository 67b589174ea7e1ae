import { EventManager } from "./EventManager";
import { SimData } from "./SimData";

export class CustomerManager {
  static arrive(data: SimData, time: number): void {
    const id = ++data.lastId;
    CustomerManager.log(time, id, "arrives");
    if (data.servingId === 0) {
      CustomerManager.serve(data, time, id);
    } else if (data.waitingId === 0) {
      data.waitingId = id;
      data.waitStart = time;
      CustomerManager.log(time, id, "waits");
    } else {
      data.lost++;
      CustomerManager.log(time, id, "leaves");
    }
  }

  static done(data: SimData, time: number): void {
    CustomerManager.log(time, data.servingId, "done");
    data.servingId = 0;
    if (data.waitingId !== 0) {
      data.totalWait += time - data.waitStart;
      CustomerManager.serve(data, time, data.waitingId);
      data.waitingId = 0;
    }
  }

  private static serve(data: SimData, time: number, id: number): void {
    data.servingId = id;
    data.served++;
    EventManager.add(data, time + 1.0, SimData.DONE);
    CustomerManager.log(time, id, "served");
  }

  private static log(time: number, id: number, what: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${what}`);
  }
}
