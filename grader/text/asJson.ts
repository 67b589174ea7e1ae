/** JSON for a file that people read, or keep in git. */
export function asJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
