/** Thrown for one row of a sheet. Its message says what to change there. */
export class RowMistake extends Error {}
