export const NOBODY = -1;
