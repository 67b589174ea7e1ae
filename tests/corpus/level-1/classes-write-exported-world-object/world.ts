import type { Customer } from "./Customer";

// Everything shared lives here so that I don't have to pass it around.
export const world = {
  now: 0,
  agenda: [] as { time: number; action: () => void }[],
  serverBusy: false,
  bench: null as Customer | null,
  waited: 0,
  served: 0,
  lost: 0,
};
