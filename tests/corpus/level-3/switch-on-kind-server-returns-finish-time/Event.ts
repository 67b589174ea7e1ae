import { EventType } from './EventType';

export class Event { constructor(readonly time: number, readonly type: EventType) {} }
