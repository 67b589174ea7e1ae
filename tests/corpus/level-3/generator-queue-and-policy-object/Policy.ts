import { Event } from './Event';

export interface Policy {
  arrival(t: number): Event | void;
  departure(t: number): Event | void;
}
