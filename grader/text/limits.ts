/** The most characters in a reason, a comment or a note. */
export const LONGEST_STAFF_TEXT = 2000;
