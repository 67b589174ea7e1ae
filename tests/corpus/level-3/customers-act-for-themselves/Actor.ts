export interface Actor {
  act(time: number): void;
}
