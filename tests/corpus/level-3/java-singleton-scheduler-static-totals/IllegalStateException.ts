export class IllegalStateException extends Error {}
