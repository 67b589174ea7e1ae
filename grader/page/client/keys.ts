import { useLayoutEffect } from 'preact/hooks';

const SHORTCUTS = /^[jknpxc1-9/]$/;
const MILLISECONDS_OF_TYPING = 1200;

/**
 * Someone may type "next time" while no field has the focus. So any key that is not a shortcut
 * switches the shortcuts off, until the typing has paused.
 */
let typingUntil = 0;
addEventListener('keydown', ({ key, timeStamp, target, ctrlKey, metaKey }) => {
  const isOutsideField = key.length === 1 && !ctrlKey && !metaKey && !isField(target);
  if (isOutsideField && (!SHORTCUTS.test(key) || timeStamp < typingUntil)) {
    typingUntil = timeStamp + MILLISECONDS_OF_TYPING;
  }
});

function isField(target: EventTarget | null): boolean {
  return (target as HTMLElement).matches('input:not([type=checkbox]), textarea, select');
}

/** Single keys, which do nothing while the reader is typing. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      const isTyping = isField(target);
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
      // A held key may page through students, but must not tick them all off.
      const isMeant =
        (!event.repeat || /^[jknp]$/.test(event.key)) && event.timeStamp >= typingUntil;
      if (isTyping && event.key === 'Escape') {
        target.blur();
        event.stopImmediatePropagation();
      } else if (!isTyping && isPlain && isMeant && actions[event.key]) {
        event.preventDefault();
        actions[event.key]!();
      }
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}
