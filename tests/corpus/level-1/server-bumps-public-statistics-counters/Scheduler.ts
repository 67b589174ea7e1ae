export class Scheduler {
  private jobs: { t: number; f: (t: number) => void }[] = [];
  post(t: number, f: (t: number) => void): void { this.jobs = [...this.jobs, { t, f }].sort((a, b) => a.t - b.t); }
  drain(): void { let j; while ((j = this.jobs.shift())) j.f(j.t); }
}
