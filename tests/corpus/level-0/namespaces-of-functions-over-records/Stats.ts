export namespace Stats {
  export type Totals = { wait: number; served: number; lost: number };

  export const format = (t: Totals) =>
    `${(t.served ? t.wait / t.served : 0).toFixed(3)} ${t.served} ${t.lost}`;
}
