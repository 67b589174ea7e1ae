import type { Linter } from 'eslint';

/** Braces around the lone `;` of `while (step());` would only make an empty block. */
export function isMendable({ fix }: Linter.LintMessage): boolean {
  return fix !== undefined && fix.text !== '{;}';
}
