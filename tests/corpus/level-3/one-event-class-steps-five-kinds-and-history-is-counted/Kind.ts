export enum Kind {
  ARRIVE = 'arrives',
  SERVE = 'served',
  WAIT = 'waits',
  LEAVE = 'leaves',
  DONE = 'done',
}
