export const ARRIVE = Symbol('arrive');
export const DONE = Symbol('done');

export interface Signal {
  readonly type: typeof ARRIVE | typeof DONE;
  readonly time: number;
}
