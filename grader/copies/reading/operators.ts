/**
 * Gives one form to the many ways of writing an operation. Negation is left out altogether, so
 * a condition reads the same when its branches are flipped: `a < b`, `b > a` and `a >= b` are one.
 */
import { ASSIGN, LOCAL, term, Term, TEXT, within } from './term';

export const EQUALS = '<equals>';
const LESS = '<less>';
const LOGIC = '<logic>';

/** Operators whose operands may come in any order. */
export const UNORDERED: ReadonlySet<string> = new Set([EQUALS, LOGIC, '+', '*']);

/** The right operand with which an operator changes nothing. */
const NEUTRAL: Readonly<Record<string, string>> = { '+': '0', '-': '0', '*': '1', '/': '1' };

export function operation(operator: string, left: Term, right: Term): Term {
  if (NEUTRAL[operator] === right.label) {
    return left;
  }
  switch (operator) {
    case '=':
      return term(ASSIGN, left, right);
    case '<':
    case '>=':
      return comparison(LESS, left, right);
    case '>':
    case '<=':
      return comparison(LESS, right, left);
    case '==':
    case '===':
    case '!=':
    case '!==':
      return isBoolean(right) ? left : comparison(EQUALS, left, right);
    case '&&':
    case '||':
      return isBoolean(right) ? left : chain(LOGIC, [left, right]);
    case '+':
      return sum([left, right]);
    default:
      return operator.endsWith('=')
        ? update(operator.slice(0, -1), left, right)
        : term(operator, left, right);
  }
}

/** Adds numbers or joins strings. The fixed words of a string are left out. */
export function sum(operands: readonly Term[]): Term {
  const parts = chain('+', operands).parts.filter(({ label }) => label !== TEXT);
  return parts.length > 1 ? { label: '+', parts } : (parts[0] ?? term(TEXT));
}

/** `a += b` is `a = a + b`. An update inside `a` is not repeated, or nesting would double it. */
function update(operator: string, target: Term, change: Term): Term {
  const isNested = within(target).some(({ label }) => label === ASSIGN);
  return term(ASSIGN, target, operation(operator, isNested ? term(LOCAL) : target, change));
}

/** `list.length > 0` and `list.length !== 0` ask the same thing. */
function comparison(label: string, left: Term, right: Term): Term {
  return term(left.label === '0' ? EQUALS : label, left, right);
}

function chain(label: string, operands: readonly Term[]): Term {
  return { label, parts: operands.flatMap((each) => (each.label === label ? each.parts : each)) };
}

function isBoolean({ label }: Term): boolean {
  return label === 'true' || label === 'false';
}
