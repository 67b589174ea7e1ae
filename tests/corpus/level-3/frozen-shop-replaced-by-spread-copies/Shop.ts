import { Moment } from './Moment';

type Outcome = [Shop, ...Moment[]];

export class Shop {
  private readonly busy: boolean = false;
  private readonly seated: number | null = null;
  private readonly wait: number = 0;
  private readonly served: number = 0;
  private readonly lost: number = 0;

  public constructor(fields: object = {}) {
    Object.freeze(Object.assign(this, fields));
  }

  public arrive(time: number): Outcome {
    if (!this.busy) {
      return this.serve(time, time);
    }
    const change = this.seated === null ? { seated: time } : { lost: this.lost + 1 };
    return [new Shop({ ...this, ...change })];
  }

  public finish(time: number): Outcome {
    return this.seated === null ?
      [new Shop({ ...this, busy: false })] :
      this.serve(this.seated, time);
  }

  public toString(): string {
    return `${(this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }

  private serve(since: number, time: number): Outcome {
    const totals = { wait: this.wait + (time - since), served: this.served + 1 };
    const next = new Shop({ ...this, ...totals, busy: true, seated: null });
    return [next, new Moment(time + 1, 'finish')];
  }
}
