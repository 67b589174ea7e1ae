const FALLS_THROUGH =
  'The case above falls through to this one. End it with break or return. ' +
  'If it needs the code below too, repeat that first, or call one method from both.';

/** Words in place of a published rule's own, where the obvious way to obey those breaks code. */
export const ADVICE: Readonly<Record<string, string>> = {
  // An empty default in a switch that returns from every case no longer compiles.
  'default-case':
    'Add a default. If the cases cover every value, make it throw an Error; if not, let it break.',
  'no-fallthrough': FALLS_THROUGH,
  'labkit/no-fallthrough': FALLS_THROUGH,
  '@typescript-eslint/ban-ts-comment':
    'This comment switches the compiler off. Mend the errors that it hides, and then remove it.',
};
