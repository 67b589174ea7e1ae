export class Event {
  constructor(public time: number, public kind: 'arrive' | 'done') {}
}
