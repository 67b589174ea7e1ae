// all fields are private for encapsulation
export default class Shop {
  private _busy = false;
  private _waitingSince: number | null = null;
  private _totalWait = 0;
  private _served = 0;
  private _lost = 0;

  get busy() { return this._busy; }
  set busy(v: boolean) { this._busy = v; }
  get waitingSince() { return this._waitingSince; }
  set waitingSince(v: number | null) { this._waitingSince = v; }
  get totalWait() { return this._totalWait; }
  set totalWait(v: number) { this._totalWait = v; }
  get served() { return this._served; }
  set served(v: number) { this._served = v; }
  get lost() { return this._lost; }
  set lost(v: number) { this._lost = v; }

  toString() {
    return `${(this._served ? this._totalWait / this._served : 0).toFixed(3)} ${this._served} ${this._lost}`;
  }
}
