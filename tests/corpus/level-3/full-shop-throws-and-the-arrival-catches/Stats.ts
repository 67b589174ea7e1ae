export default class Stats {
  private _served = 0;
  private _lost = 0;
  private _wait = 0;

  addServed(wait: number) { this._served += 1; this._wait += wait; }
  addLost() { this._lost += 1; }

  [Symbol.toPrimitive]() {
    return `${(this._wait / (this._served || 1)).toFixed(3)} ${this._served} ${this._lost}`;
  }
}
