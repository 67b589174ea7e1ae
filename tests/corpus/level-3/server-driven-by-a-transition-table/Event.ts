export enum Signal { Arrive = 'arrive', Done = 'done' }

export interface Event {
  readonly time: number;
  readonly signal: Signal;
}
