export function wantsColour(): boolean {
  return process.stdout.isTTY === true && process.stdout.hasColors();
}
