import { World } from './World';

export class Runner {
  private readonly todo: [time: number, action: () => void][] = [];

  public queue(...entry: [time: number, action: () => void]): void {
    this.todo.push(entry);
    this.todo.sort(([a], [b]) => a - b);
  }

  public go(): void {
    while (this.todo.length > 0) {
      let action: () => void;
      [World.now, action] = this.todo.shift()!;
      action();
    }
  }
}
