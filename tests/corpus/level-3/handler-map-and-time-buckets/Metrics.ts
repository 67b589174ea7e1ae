type Metric = "served" | "lost" | "wait";

export class Metrics {
  private readonly values: Record<Metric, number> = { served: 0, lost: 0, wait: 0 };

  add(name: Metric, amount = 1): void {
    this.values[name] += amount;
  }

  get(name: Metric): number {
    return this.values[name];
  }
}
