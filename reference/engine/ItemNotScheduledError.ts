/** An operation needed a note that is in the list, and got one that is not. */
export class ItemNotScheduledError extends Error {
  public override readonly name = 'ItemNotScheduledError';
}
