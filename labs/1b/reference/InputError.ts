/** Something wrong with the input, as opposed to a bug in the program. */
export class InputError extends Error {}
