import type { CalendarDay } from './CalendarDay';
import { Note } from './Note';
import { Ruler } from './Ruler';

/** 1 is towards later times, and -1 towards earlier. */
export type Direction = 1 | -1;

/**
 * The notes of one stretch of time: an inbox, a day or a page. A method that
 * returns an entry gives the one to use from then on, which is usually itself.
 */
export interface CalendarEntry<W, E> {
  isEmpty(): boolean;
  add(note: Note<W, E>): CalendarEntry<W, E>;
  remove(note: Note<W, E>): CalendarEntry<W, E>;

  /** `outer` is the ruler of the page that holds this entry, if any does. */
  sorted(outer?: Ruler): SortedEntry<W, E>;
}

/** A day, or a page, which sorts its slots as it is asked for their days. */
export interface SortedEntry<W, E> extends CalendarEntry<W, E> {
  firstDay(): CalendarDay<W, E>;
  lastDay(): CalendarDay<W, E>;
  dayOf(note: Note<W, E>): CalendarDay<W, E>;

  /** The day after, or before, the one that holds the note. */
  dayBeside(note: Note<W, E>, direction: Direction): CalendarDay<W, E> | null;
}
