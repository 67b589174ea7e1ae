/**
 * Writes down what an instrumented program does. The program shares this process and can replace
 * any built-in, so all that the recorder needs is taken before it runs.
 */
import { types } from 'node:util';
import { detached, writeAll } from './channel';
import { RECORD_CHANNEL } from './protocol';
import { Entry, ENTRY_LENGTH, LONGEST_TEXT, ValueType } from './recordFormat';

/** Records that a site gave a value, and hands the value on. */
type Hook = (site: number, value?: unknown) => unknown;
type Native = (this: unknown, ...args: any[]) => unknown;
type Watcher = (self: any, args: any[], result: unknown, sizeBefore: unknown) => void;

export interface Recorder {
  /** Before this, a program that is not instrumented can run as though there were no recorder. */
  begin(): void;

  /** What an instrumented function calls first. `madeIn` is the hook of the function around it. */
  enter(site: number, self: unknown, madeIn?: Hook & { frame: number }): Hook;
  print(text: string): void;
  finishRun(): void;
}

/** The limit for all the runs in one process together. The model solutions need a tenth of it. */
const MOST_ENTRIES = 1_000_000;

const { isArray } = Array;
const { apply, ownKeys } = Reflect;
const { getOwnPropertyDescriptor, getPrototypeOf } = Object;
const { isMap, isSet, isTypedArray } = types;
const { charCodeAt } = String.prototype;
const asText = String;

const ADDING = ['push', 'unshift', 'add', 'sort', 'reverse', 'fill', 'copyWithin'];
const REMOVING = ['pop', 'shift', 'splice', 'delete', 'clear'];

export function createRecorder(onFull: () => never): Recorder {
  const capacity = MOST_ENTRIES * ENTRY_LENGTH;
  const log = detached(new Int32Array(capacity), capacity * Int32Array.BYTES_PER_ELEMENT);
  const ids = new Map<unknown, number>();
  const [findId, setId, forgetIds] = [ids.get.bind(ids), ids.set.bind(ids), ids.clear.bind(ids)];
  let room = capacity;
  let length = 0;
  let values = 0;
  let frames = 0;

  const add = (first: number, second = 0, third = 0, fourth = 0): void => {
    if (length + ENTRY_LENGTH > room) {
      onFull();
    }
    log[length++] = first;
    log[length++] = second;
    log[length++] = third;
    log[length++] = fourth;
  };

  const describe = (value: unknown, longest = LONGEST_TEXT): number => {
    const type = typeOf(value);
    const prototype = type === ValueType.Object || isArray(value) ? getPrototypeOf(value) : null;
    const text = type <= ValueType.String ? asText(value) : '';
    const size = text.length < longest ? text.length : longest;
    add(Entry.Value, type, prototype === null ? -1 : idOf(prototype), size);
    for (let i = 0; i < size && length < room; i++) {
      log[length++] = apply(charCodeAt, text, [i]);
    }
    return values++;
  };

  const idOf = (value: unknown): number => {
    let id = findId(value);
    if (id === undefined) {
      id = describe(value);
      setId(value, id);
    }
    return id;
  };

  return {
    begin: () =>
      watchBuiltIns((entry, object, key, value) => {
        // Node uses the same built-ins, on objects that the program has never seen.
        if (findId(object) !== undefined) {
          add(entry, idOf(object), idOf(key), idOf(value));
        }
      }),
    enter(site, self, madeIn) {
      const frame = frames++;
      add(site, frame, idOf(self), madeIn === undefined ? -1 : madeIn.frame);
      const hook = (step: number, value?: unknown): unknown => {
        add(step, frame, idOf(value));
        return value;
      };
      hook.frame = frame;
      return hook;
    },
    print: (text) => add(Entry.Print, describe(text, Infinity)),
    finishRun() {
      add(Entry.End);
      writeAll(RECORD_CHANNEL, log, length * 4);
      room -= length;
      length = values = frames = 0;
      forgetIds();
    },
  };
}

function typeOf(value: unknown): ValueType {
  if (typeof value === 'object' && value !== null) {
    const isCollection = isArray(value) || isMap(value) || isSet(value) || isTypedArray(value);
    return isCollection ? ValueType.Collection : ValueType.Object;
  }
  if (typeof value === 'function') {
    return ValueType.Function;
  }
  return typeof value === 'string' ? ValueType.String : ValueType.Primitive;
}

/**
 * Wrapping the built-ins themselves sees a change however it is spelt: by `call`, `bind` or name.
 */
function watchBuiltIns(
  note: (entry: Entry, object: unknown, key?: unknown, value?: unknown) => void,
): void {
  const sizeOf = (self: any): unknown => (isArray(self) ? self.length : undefined);
  const watch = (holder: any, name: string, watcher: Watcher): void => {
    const native: Native | undefined = holder[name];
    if (native !== undefined) {
      holder[name] = function (this: unknown, ...args: unknown[]): unknown {
        const sizeBefore = sizeOf(this);
        const result = apply(native, this, args);
        watcher(this, args, result, sizeBefore);
        return result;
      };
    }
  };
  const noteMember = (object: object, key: PropertyKey): void => {
    const member = getOwnPropertyDescriptor(object, key);
    // A setter needs no note, because its own steps have been recorded as a method's are.
    if (member !== undefined && 'value' in member) {
      note(Entry.Write, object, key, member.value);
    }
  };
  const noteMembersOf: Watcher = (_self, args) => {
    for (let i = 1; i < args.length; i++) {
      const keys = typeof args[i] === 'object' && args[i] !== null ? ownKeys(args[i]) : [];
      for (let k = 0; k < keys.length; k++) {
        noteMember(args[0], keys[k]);
      }
    }
  };

  const methods = [
    ...ADDING.map((name) => [name, Entry.Add] as const),
    ...REMOVING.map((name) => [name, Entry.Remove] as const),
  ];
  const typedArrays = getPrototypeOf(Uint8Array.prototype);
  watch(typedArrays, 'set', (self) => note(Entry.Add, self, true));
  for (const holder of [Array.prototype, typedArrays, Set.prototype, Map.prototype]) {
    for (const [name, entry] of methods) {
      watch(holder, name, (self, _args, result, sizeBefore) =>
        note(entry, self, isArray(self) ? sizeBefore !== self.length : result !== false),
      );
    }
  }
  watch(Object, 'assign', noteMembersOf);
  watch(Object, 'defineProperties', noteMembersOf);
  for (const [holder, name] of [
    [Object, 'defineProperty'],
    [Reflect, 'defineProperty'],
    [Reflect, 'set'],
  ] as const) {
    watch(holder, name, (_self, args) => noteMember(args[0], args[1]));
  }
  watch(Reflect, 'deleteProperty', (_self, args) => note(Entry.Write, args[0], args[1]));
  watch(Map.prototype, 'set', (self, args) => note(Entry.Write, self, args[0], args[1]));
  watch(Map.prototype, 'get', (self, args, result) => note(Entry.Read, self, args[0], result));
  watch(Reflect, 'get', (_self, args, result) => note(Entry.Read, args[0], args[1], result));
}
