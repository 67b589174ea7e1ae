/** All that says where the reader is lies in the address, so that it can be linked to. */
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

export function currentRoute(): Route {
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
  location.hash = linkTo(route);
}
