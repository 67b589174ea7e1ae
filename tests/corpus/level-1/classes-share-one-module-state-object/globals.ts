import { Event } from './Event';

// shared so that I don't have to pass sim everywhere
export const world = {
  agenda: [] as Event[],
  busy: false,
  waitingSince: null as number | null,
  totalWait: 0,
  served: 0,
  lost: 0,
};
