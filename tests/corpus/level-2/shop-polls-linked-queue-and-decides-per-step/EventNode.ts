export class EventNode {
  next: EventNode | null = null;
  constructor(readonly time: number, readonly isDone: boolean) {}
}
