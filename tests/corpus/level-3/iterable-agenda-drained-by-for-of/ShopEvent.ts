export type ShopEvent =
  | { readonly kind: 'arrive'; readonly time: number }
  | { readonly kind: 'done'; readonly time: number; readonly id: number };
