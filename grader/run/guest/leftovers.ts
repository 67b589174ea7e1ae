/**
 * Notices whether a program has changed anything that outlives its run: a global, a built-in, or a
 * timer that is still set. The program can replace any method, so all that is needed is taken now.
 */
import { constants } from 'node:fs';

const { apply, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is, setPrototypeOf } = Object;
const toObject = Object;
const [theGlobal, theProcess] = [globalThis, process];
const { exec } = RegExp.prototype;

/** Each run gets its own of these. */
const RENEWED = [
  'console',
  'stdin',
  'stdout',
  'stderr',
  'title',
  'argv',
  'execArgv',
  'env',
  'cwd',
  'mainModule',
];

/** Node keeps these up to date by itself. */
const NODES_OWN = ['moduleLoadList', 'exitCode', '_exiting', '_events', '_eventsCount'];

const IGNORED = new Set<PropertyKey>([...RENEWED, ...NODES_OWN]);
const isIgnored = IGNORED.has.bind(IGNORED);

const seen = new Set<unknown>();
const [hasSeen, see] = [seen.has.bind(seen), seen.add.bind(seen)];

/**
 * Each watched object, and then all that was in it. Nothing of a program's can get hold of this.
 */
const watched: unknown[][] = setPrototypeOf([], null);
let hasLooseTimer = false;

function contentsOf(object: object): unknown[] {
  const contents: unknown[] = setPrototypeOf(
    [object, getPrototypeOf(object), isExtensible(object)],
    null,
  );
  const keys = ownKeys(object);
  const isTop = object === theGlobal || object === theProcess;
  for (let i = 0; i < keys.length; i++) {
    // These two are on each of a thousand functions, and nothing can be assigned to them.
    const isFixed = typeof object === 'function' && (keys[i] === 'length' || keys[i] === 'name');
    if (!isFixed && !(isTop && isIgnored(keys[i]))) {
      const member = getOwnPropertyDescriptor(object, keys[i])!;
      contents[contents.length] = keys[i];
      contents[contents.length] = 'value' in member ? member.value : member.get;
      // Settings such as `defaultMaxListeners` lie behind accessors. Elsewhere, a getter loads
      // code.
      if (member.set && member.get && typeof object === 'function') {
        contents[contents.length] = valueBehind(member.get, object);
      }
    }
  }
  return contents;
}

function valueBehind(getter: () => unknown, object: object): unknown {
  try {
    return apply(getter, object, []);
  } catch {
    return undefined;
  }
}

/** Remembers a value as it is now, with all that can be reached from it. */
export function watch<T>(value: T): T {
  if (toObject(value) === value && !hasSeen(value)) {
    see(value);
    const contents = contentsOf(value as object);
    watched[watched.length] = contents;
    for (let i = 1; i < contents.length; i++) {
      watch(contents[i]);
    }
  }
  return value;
}

export function watchEverything(): void {
  const timer = setTimeout(() => undefined);
  const timers = getPrototypeOf(timer) as NodeJS.Timeout;
  const { unref } = timers;
  clearTimeout(timer);
  // Node does not wait for such a timer, so it could go off in a later run.
  timers.unref = function (): NodeJS.Timeout {
    hasLooseTimer = true;
    return apply(unref, this, []);
  };
  clearLastMatch();
  // The last three have prototypes that no global leads to.
  [
    globalThis,
    process,
    Buffer,
    performance,
    constants,
    timers,
    [].values(),
    new Map().keys(),
    ''[Symbol.iterator](),
  ].forEach(watch);
}

/** Forgets the last match, which `RegExp.$1` would give away. */
export function clearLastMatch(): void {
  apply(exec, /^/, ['']);
}

export function isAnythingLeft(): boolean {
  clearLastMatch();
  for (let i = 0; i < watched.length; i++) {
    const before = watched[i];
    const now = contentsOf(before[0] as object);
    for (let k = 0; k < before.length || k < now.length; k++) {
      if (!is(before[k], now[k])) {
        return true;
      }
    }
  }
  return hasLooseTimer;
}
