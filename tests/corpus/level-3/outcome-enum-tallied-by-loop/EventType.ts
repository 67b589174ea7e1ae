export enum EventType { CUSTOMER_ARRIVE = 1, CUSTOMER_DONE }
