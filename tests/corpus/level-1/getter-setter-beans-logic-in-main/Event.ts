export default class Event {
  private time = 0;
  private arrival = false;

  public getTime(): number { return this.time; }
  public setTime(time: number): void { this.time = time; }
  public isArrival(): boolean { return this.arrival; }
  public setArrival(arrival: boolean): void { this.arrival = arrival; }
}
