import { Sink, Command } from './Command';

export class Executor implements Sink {
  private readonly commands: Command[] = [];

  submit(command: Command): void {
    const position = this.commands.filter((c) => c.due <= command.due).length;
    this.commands.splice(position, 0, command);
  }

  executeAll(): void {
    let command = this.commands.shift();
    while (command) {
      command.execute(this);
      command = this.commands.shift();
    }
  }
}
