import { Customer } from './Customer';

export class Event {
  constructor(public readonly time: number, public readonly customer?: Customer) {}
}
