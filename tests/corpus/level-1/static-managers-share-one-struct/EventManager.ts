import { SimData } from "./SimData";

export class EventManager {
  static add(data: SimData, time: number, type: number): void {
    data.events.push({ time, type });
  }

  static next(data: SimData): { time: number; type: number } {
    let min = 0;
    data.events.forEach((e, i) => {
      if (e.time < data.events[min].time) min = i;
    });
    return data.events.splice(min, 1)[0];
  }
}
