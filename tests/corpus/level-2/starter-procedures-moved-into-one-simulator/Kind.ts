export enum Kind { ARRIVE, DONE }
