export interface Notice {
  readonly kind: 'arrive' | 'done';
  readonly time: number;
}
