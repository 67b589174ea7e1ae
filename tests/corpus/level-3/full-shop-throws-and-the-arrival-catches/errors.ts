export class ServerBusyError extends Error {}
export class NoSeatError extends Error {}
