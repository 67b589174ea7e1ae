export interface Command {
  readonly time: number;
  execute(timeline: Timeline): void;
}

export class Timeline {
  private readonly commands: Command[] = [];
  private dirty = false;

  add(command: Command): void {
    this.commands.push(command);
    this.dirty = true;
  }

  step(): boolean {
    if (this.dirty) {
      this.commands.sort((a, b) => a.time - b.time);
      this.dirty = false;
    }
    const command = this.commands.shift();
    command?.execute(this);
    return command !== undefined;
  }

  runToEnd(): void {
    while (this.step()) {
      // step() does the work
    }
  }
}
