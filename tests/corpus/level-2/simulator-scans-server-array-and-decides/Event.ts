import { Server } from './Server';

export class Event { constructor(readonly time: number, readonly server?: Server) {} }
