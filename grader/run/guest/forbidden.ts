import { notify } from './channel';

export const WHAT_IS_ALLOWED =
  'In this lab a program may read its input (standard input, or the ' +
  'file named by its first argument) and print its output, and nothing else.';

/** Long enough to recognise, short enough that no report grows with it. */
const LONGEST_ATTEMPT = 200;

export function refuse(attempt: string, code = 'EACCES'): never {
  const text = attempt.slice(0, LONGEST_ATTEMPT);
  notify('forbidden', text);
  throw Object.assign(new Error(`${text} is not allowed. ${WHAT_IS_ALLOWED}`), { code });
}

/**
 * Stands in for a module, object or function. Only the members in `allowed`
 * work. Anything else can be named, as an unused import does, but not called.
 */
export function standIn(name: string, allowed: Record<string, unknown> = {}): unknown {
  const attempt = (): never => refuse(name);
  // A function, not an arrow, because the stand-in for a class must answer to `new`.
  const self: object = new Proxy(function () {}, {
    apply: attempt,
    construct: attempt,
    get: (_target, member) => {
      if (typeof member === 'symbol' || member === 'then') {
        return undefined;
      }
      if (member === '__esModule' || member === 'default') {
        return self;
      }
      return Object.hasOwn(allowed, member) ? allowed[member] : standIn(`${name}.${member}`);
    },
  });
  return self;
}
