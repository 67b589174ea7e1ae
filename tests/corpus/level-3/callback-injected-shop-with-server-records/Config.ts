export const CONFIG = Object.freeze({ servers: 1, seats: 1, serviceTime: 1.0, maxEvents: 100 });
