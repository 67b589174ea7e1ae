import { Agent } from '../../reference/engine/Agent';
import { TimeServer } from '../../reference/engine/TimeServer';

/** Wakes when its current phase ends. */
export class Light implements Agent {
  private static readonly GREEN_TIME = 3;
  private static readonly RED_TIME = 4;

  private green = false;

  public constructor(private readonly clock: TimeServer) {}

  public letsPass(): boolean {
    return this.green;
  }

  public run(): void {
    this.green = !this.green;
    const phase = this.green ? Light.GREEN_TIME : Light.RED_TIME;
    this.clock.enqueue(this.clock.currentTime() + phase, this);
  }
}
