export interface IEvent { getTime(): number; run(): void; }
