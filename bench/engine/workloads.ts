/** Turns uniform random numbers in [0, 1) into the delay of the i-th of `pending` first events. */
type Delay = (random: () => number, i: number, pending: number) => number;

export interface Workload {
  readonly delay: Delay;

  /** Load the events and run them all, where the hold model would schedule each again. */
  readonly bulk?: boolean;

  /** Each step also cancels another agent's event and schedules it afresh. */
  readonly cancels?: boolean;
}

const exponential = (random: () => number): number => -Math.log(1 - random());

export const WORKLOADS: Record<string, Workload> = {
  'hold': { delay: exponential },
  'uniform': { delay: (random) => 2 * random() },
  'bimodal': { delay: (random) => (random() < 0.9 ? random() / 10 : 1000 + random()) },
  'heavily tied': { delay: (random) => Math.floor(10 * random()) },
  'all equal': { delay: () => 0 },
  'far outlier': { delay: (random, i) => (i === 0 ? 1e300 : exponential(random)) },
  'heavy tail': { delay: (random) => (1 - random()) ** -2 },
  'bulk rising': { delay: (_random, i) => i, bulk: true },
  'bulk falling': { delay: (_random, i, pending) => pending - i, bulk: true },
  'bulk nearly rising': { delay: (random, i) => i + 50 * random(), bulk: true },
  'frequent cancels': { delay: exponential, cancels: true },
};
