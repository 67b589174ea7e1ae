export class Machine<S extends string, I extends string> {
  private rules = new Map<string, { to: S; act: (t: number) => void }>();

  constructor(private state: S) {}

  when(from: S, input: I, to: S, act: (t: number) => void = () => {}): this {
    this.rules.set(from + '/' + input, { to, act });
    return this;
  }

  feed(input: I, t: number): void {
    const { to, act } = this.rules.get(this.state + '/' + input)!;
    this.state = to;
    act(t);
  }
}
