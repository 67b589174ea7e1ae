export type ShopEvent =
  | { kind: 'arrive'; time: number }
  | { kind: 'done'; time: number; id: number };

export type Outcome =
  | { action: 'served'; id: number; wait: number; until: number }
  | { action: 'waits'; id: number }
  | { action: 'leaves'; id: number }
  | { action: 'idle' };
