interface Task {
  readonly time: number;
  act(): void;
}

export class Dispatcher {
  private tasks: readonly Task[] = [];

  public plan(task: Task): void {
    this.tasks = [
      ...this.tasks.filter(({ time }) => time <= task.time),
      task,
      ...this.tasks.filter(({ time }) => time > task.time),
    ];
  }

  public drain(): void {
    while (this.tasks.length) {
      const [head, ...tail] = this.tasks;
      this.tasks = tail;
      head.act();
    }
  }
}
