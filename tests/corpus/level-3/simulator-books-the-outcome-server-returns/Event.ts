export class Event {
  constructor(public readonly time: number, public readonly type: 'ARRIVE' | 'DONE') {}
}
