export type Step = 'arrives' | 'served' | 'waits' | 'leaves' | 'done';
export type RestStep = 'rests' | 'returns';

/** Hears of each step, so that the shop's logic need not know how steps are shown. */
export interface Trace {
  /** Hears that a customer has taken a step. */
  record(time: number, customerId: number, step: Step): void;

  /** Hears that a server has started or ended a rest. */
  recordRest(time: number, serverId: number, step: RestStep): void;
}
