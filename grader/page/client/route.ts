/** The tab, the student and the filters are kept in the address, so any view can be linked to. */
import { useEffect, useState } from 'preact/hooks';

export interface Route {
  readonly tab?: string;
  readonly student?: string;

  /** The other half of a similar pair. */
  readonly beside?: string;
  readonly search?: string;

  /** The label of a chart's bar. */
  readonly has?: string;

  /** A TA's part of the class. */
  readonly share?: string;
  readonly sort?: string;
}

function currentRoute(): Route {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

export function linkTo(route: Route): string {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value))}`;
}

export function goTo(route: Route): void {
  if (mayDropDraft()) {
    location.hash = linkTo(route);
  }
}

/** Asks before anything that was typed, and not saved, is thrown away. */
export function mayDropDraft(within = 'form'): boolean {
  const drafts = [...document.querySelectorAll<HTMLInputElement>(`${within} input`)].filter(
    ({ value }) => value.trim() !== '',
  );
  const may = drafts.length === 0 || confirm('What you have typed is not saved. Throw it away?');
  if (may) {
    drafts.forEach((field) => (field.value = ''));
  }
  return may;
}

addEventListener('click', (event) => {
  if ((event.target as Element).closest('a') !== null && !mayDropDraft()) {
    event.preventDefault();
  }
});
