export interface Scheduler { schedule(time: number, action: (now: number) => void): void; }
