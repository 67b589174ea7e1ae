import { Agent } from '../../reference/engine/Agent';
import { TimeServer } from '../../reference/engine/TimeServer';
import { Light } from './Light';

/** Wakes at every time step, until it is past the light. */
export class Car implements Agent {
  private stepsToLight = 2;

  public constructor(
    private readonly id: number,
    private readonly clock: TimeServer,
    private readonly light: Light,
  ) {}

  public run(): void {
    const now = this.clock.currentTime();
    if (this.stepsToLight === 0 && this.light.letsPass()) {
      console.log(`${now}: car ${this.id} passes the light`);
      return;
    }
    this.stepsToLight = Math.max(0, this.stepsToLight - 1);
    this.clock.enqueue(now + 1, this);
  }
}
