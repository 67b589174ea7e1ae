import { Heap } from './Heap';

interface Task {
  time: number;
  run: (time: number) => void;
}

export class Scheduler {
  private readonly tasks = new Heap<Task>((a, b) => a.time - b.time);

  at(time: number, run: (time: number) => void): void {
    this.tasks.push({ time, run });
  }

  runAll(): void {
    while (this.tasks.size > 0) {
      const task = this.tasks.pop();
      task.run(task.time);
    }
  }
}
