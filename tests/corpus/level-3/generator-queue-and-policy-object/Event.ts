import { Policy } from './Policy';

export interface Event {
  readonly time: number;
  run(policy: Policy): Event | void;
}
