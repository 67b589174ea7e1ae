import { Customer } from './Customer';

export interface Listener { notify(time: number, c: Customer, action: string): void; }
