/** A mistake in a command or in a file of the staff's. Its message says what to change. */
export class UsageError extends Error {}
