/** The two kinds of event. */
export const CUSTOMER_ARRIVE = 1;
export const CUSTOMER_DONE = 2;

/** Stands in for a customer's number where there is no customer. */
export const NOBODY = -1;
