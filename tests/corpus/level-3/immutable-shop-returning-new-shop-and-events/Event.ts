export type Event =
  | { readonly tag: 'arrival'; readonly time: number }
  | { readonly tag: 'done'; readonly time: number };
