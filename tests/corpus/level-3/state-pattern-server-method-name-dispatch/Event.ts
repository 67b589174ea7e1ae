export class Event {
  constructor(readonly type: 'arrive' | 'done', readonly time: number) {}
}
