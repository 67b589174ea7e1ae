import { WORKING_FOLDER } from './Disk';
import { standIn } from './forbidden';

/** These are lists of what stays, so that whatever a later Node adds is refused too. */
const KEPT_GLOBALS = new Set(
  `
  globalThis global undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt
  Date RegExp Promise Proxy Reflect JSON Math Intl Temporal Iterator Map Set WeakMap WeakSet WeakRef
  FinalizationRegistry DisposableStack AsyncDisposableStack Error AggregateError EvalError
  RangeError ReferenceError SuppressedError SyntaxError TypeError URIError DOMException
  ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array
  Uint32Array Float16Array Float32Array Float64Array BigInt64Array BigUint64Array
  parseFloat parseInt isFinite isNaN decodeURI decodeURIComponent encodeURI encodeURIComponent
  escape unescape atob btoa process console Buffer performance crypto structuredClone
  queueMicrotask setTimeout clearTimeout setInterval clearInterval setImmediate clearImmediate
  TextDecoder TextEncoder TextDecoderStream ReadableStream URL URLSearchParams
  Event CustomEvent EventTarget AbortController AbortSignal
`.split(/\s+/),
);

const KEPT_ON_PROCESS = new Set(
  `
  stdin stdout stderr openStdin exit exitCode reallyExit nextTick emitWarning hrtime uptime cpuUsage
  memoryUsage resourceUsage version versions arch platform release features config pid domain
  permission moduleLoadList sourceMapsEnabled setUncaughtExceptionCaptureCallback
  hasUncaughtExceptionCaptureCallback _events _eventsCount _maxListeners _exiting _fatalException
  _tickCallback emit
`.split(/\s+/),
);

/** Takes away everything in this process that leads outside it. */
export function lockDown(): void {
  replaceAllBut(KEPT_GLOBALS, globalThis, '');
  replaceAllBut(KEPT_ON_PROCESS, process, 'process.');
  // A getter or setter added here would be handed Node's internal objects as `this`.
  Object.seal(Object.prototype);
  Object.seal(Function.prototype);
}

export function resetProcess(argv: string[]): void {
  Object.assign(process, {
    argv,
    execPath: argv[0],
    execArgv: [],
    env: {},
    ppid: 0,
    title: 'node',
    cwd: () => WORKING_FOLDER,
  });
}

function replaceAllBut(kept: ReadonlySet<string>, target: object, prefix: string): void {
  for (const name of Object.getOwnPropertyNames(target)) {
    // Deleting first matters: redefining a lazy global would load the module behind it.
    if (!kept.has(name) && Reflect.deleteProperty(target, name)) {
      Reflect.set(target, name, standIn(prefix + name));
    }
  }
}
