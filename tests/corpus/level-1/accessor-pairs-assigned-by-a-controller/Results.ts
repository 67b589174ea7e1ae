export class Results {
  private _wait = 0;
  private _served = 0;
  private _lost = 0;

  get wait(): number { return this._wait; }
  set wait(v: number) { this._wait = v; }
  get served(): number { return this._served; }
  set served(v: number) { this._served = v; }
  get lost(): number { return this._lost; }
  set lost(v: number) { this._lost = v; }

  print(): void {
    console.log('%s %d %d', (this._wait / Math.max(1, this._served)).toFixed(3), this._served, this._lost);
  }
}
