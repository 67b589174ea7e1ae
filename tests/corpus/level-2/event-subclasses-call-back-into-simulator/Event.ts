import { EventVisitor } from './EventVisitor';

export interface Event {
  getTime(): number;
  accept(v: EventVisitor): void;
}
