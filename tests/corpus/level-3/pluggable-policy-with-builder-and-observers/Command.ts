import { Shop } from './Shop';

export interface Sink { submit(command: Command): void }

export interface Command {
  readonly due: number;
  execute(sink: Sink): void;
}

export class ArriveCommand implements Command {
  constructor(readonly due: number, private readonly shop: Shop) {}
  execute(sink: Sink): void { this.shop.arrive(this.due, sink); }
}

export class FinishCommand implements Command {
  constructor(readonly due: number, private readonly shop: Shop) {}
  execute(sink: Sink): void { this.shop.finish(this.due, sink); }
}
