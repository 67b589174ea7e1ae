export enum EventType { Arrive = 1, Done = 2 }
