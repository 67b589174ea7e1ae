export default class Event {
  constructor(private _time: number, private _arrival: boolean) {}
  get time() { return this._time; }
  get arrival() { return this._arrival; }
  isBefore(other: Event) { return this._time < other._time; }
}
