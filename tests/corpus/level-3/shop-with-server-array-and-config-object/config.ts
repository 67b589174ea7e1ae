export interface Config {
  readonly servers: number;
  readonly seats: number;
  readonly serviceTime: number;
}

export const DEFAULTS: Config = Object.freeze({ servers: 1, seats: 1, serviceTime: 1 });
