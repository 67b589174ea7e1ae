export type { Agent } from './Agent';
export { CalendarEventList } from './CalendarEventList';
export { EventList } from './EventList';
export type { EventNote } from './EventNote';
export { ItemNotScheduledError } from './ItemNotScheduledError';
export { LinkedEventList } from './LinkedEventList';
export { TimeServer } from './TimeServer';
export type { Booking, Observer } from './TimeServer';
