import { IEvent } from './IEvent';

export interface IScheduler { schedule(e: IEvent): void; }
