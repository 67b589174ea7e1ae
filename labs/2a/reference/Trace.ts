export type Step = 'arrives' | 'served' | 'waits' | 'leaves' | 'done';

/** Hears of each step, so that the shop's logic need not know how steps are shown. */
export interface Trace {
  /** Hears that a customer has taken a step. */
  record(time: number, customerId: number, step: Step): void;
}
