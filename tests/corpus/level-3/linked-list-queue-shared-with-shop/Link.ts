import { Event } from './Event';

export class Link {
  public next: Link | null = null;
  constructor(public readonly event: Event) {}
}
