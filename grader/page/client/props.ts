import type { ClassView, StudentView } from '../view';
import { Connection } from './Connection';
import { Route } from './route';

export interface PageProps {
  readonly view: ClassView;

  /** Null in the read-only page. */
  readonly desk: Connection | null;
  readonly route: Route;

  /** The students that the route's tab and filters show. */
  readonly list: readonly StudentView[];
}

export interface StudentProps extends PageProps {
  readonly student: StudentView;
}
