export function withTime<T extends new (...args: any[]) => object>(base: T) {
  return class Timed extends base {
    #plans: { when: number; what: (when: number) => void }[] = [];

    public defer(when: number, what: (when: number) => void): void {
      this.#plans = [...this.#plans, { when, what }].sort((a, b) => a.when - b.when);
    }

    public runAll(): void {
      while (this.#plans.length > 0) {
        const { when, what } = this.#plans.shift()!;
        what(when);
      }
    }
  };
}
