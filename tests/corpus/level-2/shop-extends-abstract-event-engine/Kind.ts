export enum Kind { Arrive, Done }
