export enum Verdict {
  Served = 'served',
  Waits = 'waits',
  Leaves = 'leaves',
}
