export enum EventType {
  Arrive = "ARRIVE",
  Done = "DONE",
}
