export interface Actor {
  receive(message: Message): void;
}

export class Message {
  constructor(readonly to: string, readonly subject: string, readonly time: number, readonly value = 0) {}
}

export class PostOffice {
  private directory: { [address: string]: Actor } = {};
  private bag: Record<number, Message> = {};
  private stamp = 0;
  private undelivered = 0;

  join(address: string, actor: Actor): void { this.directory[address] = actor; }

  send(message: Message): void {
    this.bag[this.stamp++] = message;
    this.undelivered++;
  }

  deliverAll(): void {
    for (; this.undelivered > 0; this.undelivered--) {
      // number keys come out in increasing order, so ties go to the older message
      const key = Object.keys(this.bag).map(Number)
        .reduce((best, k) => (this.bag[k].time < this.bag[best].time ? k : best));
      const message = this.bag[key];
      delete this.bag[key];
      this.directory[message.to].receive(message);
    }
  }
}
