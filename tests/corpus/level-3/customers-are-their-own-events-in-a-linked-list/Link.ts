import { Customer } from "./Customer";

export class Link {
  private next: Link | null = null;

  constructor(private readonly time: number, private readonly who: Customer) {}

  /** Puts the link in the right place and returns the new front. */
  insert(link: Link): Link {
    if (link.time < this.time) {
      link.next = this;
      return link;
    }
    this.next = this.next == null ? link : this.next.insert(link);
    return this;
  }

  rest(): Link | null { return this.next; }
  fire(): void { this.who.wake(this.time); }
}
