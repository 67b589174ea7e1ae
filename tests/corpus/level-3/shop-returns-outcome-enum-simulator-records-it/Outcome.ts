export enum Outcome { SERVED, WAITS, LEAVES }
