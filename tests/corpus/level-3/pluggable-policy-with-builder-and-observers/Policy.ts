export type Decision = 'serve' | 'wait' | 'leave';

export interface Policy {
  decide(serverBusy: boolean, queueLength: number): Decision;
}

export class BoundedQueuePolicy implements Policy {
  constructor(private readonly limit: number) {}

  decide(serverBusy: boolean, queueLength: number): Decision {
    if (!serverBusy) return 'serve';
    return queueLength < this.limit ? 'wait' : 'leave';
  }
}
