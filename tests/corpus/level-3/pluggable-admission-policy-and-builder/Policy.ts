export type Decision = 'serve' | 'wait' | 'leave';

export interface ShopView {
  readonly freeServers: number;
  readonly queueLength: number;
}

export interface AdmissionPolicy {
  decide(shop: ShopView): Decision;
}

export class BoundedQueuePolicy implements AdmissionPolicy {
  constructor(private readonly limit: number) {}

  decide({ freeServers, queueLength }: ShopView): Decision {
    if (freeServers > 0) return 'serve';
    return queueLength < this.limit ? 'wait' : 'leave';
  }
}

/** Not needed yet. */
export class PatientPolicy implements AdmissionPolicy {
  decide(shop: ShopView): Decision {
    return shop.freeServers > 0 ? 'serve' : 'wait';
  }
}
