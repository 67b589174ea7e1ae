/** An expression without its spelling: no types, no layout, and one form for each meaning. */
export interface Term {
  /** An operator, a number, a library's name such as `push`, or one of the labels below. */
  readonly label: string;
  readonly parts: readonly Term[];
  /** Which of the program's own names this is. It links terms, but is never compared. */
  readonly name?: string;
  /** Used but not compared, like the `shop` of `shop.queue`, which changes when code moves. */
  readonly receiver?: Term;
}

/** A parameter, or a variable inside a function. */
export const LOCAL = '<local>';
/** A field, a method, a class, or anything declared at the top of a file. */
export const SHARED = '<shared>';
export const CALLBACK = '<callback>';
export const ASSIGN = '<assign>';
export const CALL = '<call>';
export const NEW = '<new>';
export const INDEX = '<index>';
export const LIST = '<list>';
export const OBJECT = '{}';
export const CHOICE = '<choice>';
/** Any string, since messages are easily reworded. */
export const TEXT = '<text>';
export const NOTHING = '<nothing>';

export function term(label: string, ...parts: Term[]): Term {
  return { label, parts };
}

/** A term and every term inside it. */
export function within(outer: Term, found: Term[] = []): Term[] {
  found.push(outer);
  outer.parts.forEach((part) => within(part, found));
  return outer.receiver === undefined ? found : within(outer.receiver, found);
}

export function namesIn(outer: Term): string[] {
  return within(outer)
    .map(({ name }) => name)
    .filter((name) => name !== undefined);
}

export function isLiteral({ label }: Term): boolean {
  return /^(\d|true$|false$)/.test(label) || label === TEXT || label === NOTHING;
}
