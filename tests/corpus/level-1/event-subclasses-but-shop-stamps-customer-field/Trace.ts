export class Trace {
  /** Prints one line of the trace. */
  public static printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
