/** Anything that a TimeServer can wake. */
export interface Agent {
  run(): void;
}
