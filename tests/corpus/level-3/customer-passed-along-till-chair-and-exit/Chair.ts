import { Station } from './Station';

export class Chair extends Station {
  private sitting: number[] = [];

  protected take(arrived: number): boolean {
    return this.sitting.length < 1 && this.sitting.push(arrived) > 0;
  }

  callUp(then: (arrived: number) => void): void {
    this.sitting.splice(0, 1).forEach(then);
  }
}
