export class Event {
  constructor(public time: number) {}
}

export class ArrivalEvent extends Event {}

export class DoneEvent extends Event {
  constructor(time: number, public id: number) {
    super(time);
  }
}
