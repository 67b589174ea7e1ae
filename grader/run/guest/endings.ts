export interface EndingHandlers {
  threw(error: unknown): void;

  /** The program has nothing left to do, and has asked for nothing to be done at its end. */
  idle(): void;
  exiting(): void;
}

const { apply } = Reflect;

/**
 * Sees each way in which a program can end. A listener would not do, since the program could remove
 * it, and would run before the program's own. Returns a function that ends the process at once.
 */
export function onEnding(handlers: EndingHandlers): (code: number) => never {
  const { emit, eventNames, reallyExit } = process as any;
  const listeners = (): string => apply<unknown, [], string[]>(eventNames, process, []).join();
  const listenersAtStart = listeners();
  let hasExited = false;

  const announceExit = (): void => {
    if (!hasExited) {
      hasExited = true;
      handlers.exiting();
    }
  };
  const fix = (name: string, value: unknown): unknown =>
    Object.defineProperty(process, name, { value, writable: false, configurable: false });

  fix('emit', (...args: unknown[]) => {
    // Node announces the meter's thread, of which the program must not hear.
    if (args[0] === 'worker') {
      return false;
    }
    if (args[0] === 'uncaughtExceptionMonitor') {
      handlers.threw(args[1]);
    }
    if (args[0] === 'beforeExit' && !process.exitCode && listeners() === listenersAtStart) {
      handlers.idle();
    }
    try {
      return apply(emit, process, args);
    } finally {
      if (args[0] === 'exit') {
        announceExit();
      }
    }
  });
  const endNow = (code: number): never => apply(reallyExit, process, [code]) as never;
  fix('reallyExit', (code: number) => {
    try {
      announceExit();
    } finally {
      endNow(code);
    }
  });
  return endNow;
}
