export enum Signal {
  Arrive,
  Done,
}

export interface Receiver {
  receive(signal: Signal, time: number): void;
}
