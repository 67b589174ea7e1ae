type Base = Readonly<{ time: number; who: number }>;

export type ShopEvent =
  | (Base & { kind: 'arrives' })
  | (Base & { kind: 'served'; waited: number })
  | (Base & { kind: 'waits' })
  | (Base & { kind: 'leaves' })
  | (Base & { kind: 'done' });

export const show = (e: ShopEvent): string => `${e.time.toFixed(3).padStart(6)} ${e.who} ${e.kind}`;
