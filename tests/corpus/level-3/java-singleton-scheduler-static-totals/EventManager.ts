import { Event } from './Event';

export class EventManager {
  private static instance: EventManager | null = null;
  private list: Array<Event> = new Array<Event>();
  private constructor() {}
  public static getInstance(): EventManager {
    if (EventManager.instance == null) {
      EventManager.instance = new EventManager();
    }
    return EventManager.instance;
  }
  public add(e: Event): void { this.list.push(e); }
  public start(): void {
    while (this.list.length > 0) {
      let earliest: number = 0;
      for (let i: number = 1; i < this.list.length; i++) {
        if (this.list[i].compareTo(this.list[earliest]) < 0) { earliest = i; }
      }
      this.list.splice(earliest, 1)[0].execute();
    }
  }
}
