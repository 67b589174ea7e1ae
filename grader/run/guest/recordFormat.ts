/**
 * A record is a list of entries, each of four whole numbers. An entry that starts with 0 or more is
 * a step of the program: its site, its frame, its value and, when a function is entered, the frame
 * in which that function was made. The other entries are below. Values are numbered from 0 in the
 * order in which they are described.
 */
export const ENTRY_LENGTH = 4;

/** How much of a string is kept: enough to tell the words of a program apart. */
export const LONGEST_TEXT = 60;

export const enum Entry {
  /** Type, prototype, and the length of a text whose character codes follow the entry. */
  Value = -1,

  /** A built-in function read or wrote a member: object, key, value. */
  Read = -2,
  Write = -3,

  /** A built-in function worked on a collection: object, and whether its size changed. */
  Add = -4,
  Remove = -5,

  /** Text went to standard output: value. */
  Print = -6,

  /** The run is over. */
  End = -7,
}

export const VALUE_TYPES = ['primitive', 'string', 'object', 'collection', 'function'] as const;

export const enum ValueType {
  Primitive,
  String,
  Object,
  Collection,
  Function,
}
