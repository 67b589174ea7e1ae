import { Context } from './Context';

export interface Actor { act(ctx: Context): void }
