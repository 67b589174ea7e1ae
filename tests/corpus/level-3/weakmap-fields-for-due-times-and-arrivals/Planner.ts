type Step = (now: number) => void;

export class Planner {
  private readonly due = new WeakMap<Step, number>();
  private readonly steps = new Set<Step>();

  public plan(step: Step, time: number): void {
    this.due.set(step, time);
    this.steps.add(step);
  }

  public execute(): void {
    while (this.steps.size > 0) {
      const [step] = [...this.steps].sort((a, b) => this.due.get(a)! - this.due.get(b)!);
      this.steps.delete(step);
      step(this.due.get(step)!);
    }
  }
}
