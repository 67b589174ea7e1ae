export type Event = Readonly<{ kind: 'arrive'; time: number } | { kind: 'done'; time: number }>;
