export class Event { constructor(readonly time: number, readonly kind: 'arrive' | 'done') {} }
