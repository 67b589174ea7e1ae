import { Event } from './Event';

export class EventNode {
  public next: EventNode | null = null;

  constructor(public readonly event: Event) {}
}
