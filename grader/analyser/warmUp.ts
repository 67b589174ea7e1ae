import { KIT_ROOT } from '../lab/kit';
import { loadLab } from '../lab/lab';
import { TASKS } from './tasks';

/** A little of all that students write, so that the code which checks it is compiled already. */
const SAMPLE = {
  'Part.ts': `
    export interface Named { name(): string }
    export enum Size { Small, Large }
    /** A base class. */
    export abstract class Part<T> implements Named {
      private static count = 0;
      protected items: T[] = [];
      constructor(public readonly size: Size) { Part.count++; }
      abstract name(): string;
      get last(): T | undefined { return this.items[this.items.length - 1]; }
    }`,
  'Main.ts': `
    import { readFileSync } from 'node:fs';
    import { Part, Size } from "./Part";
    const LIMIT = 1;
    class Wheel extends Part<{ at: number; run: () => void }> {
      public next: Wheel | null = null;
      override name(): string { return \`\${this.items.length.toFixed(3)}\`; }
      add(at: number): void {
        this.items.push({ at, run: () => console.log(this.name()) });
        this.items.sort((a, b) => a.at - b.at);
        while (this.next !== null && at > LIMIT) this.next = this.next.next;
        switch (this.size) { case Size.Small: this.items.shift()!.run(); break; default: }
        if (!this.last) { throw new Error('empty'); } else { this.last?.run(); }
      }
    }
    const words = readFileSync(process.argv[2] ?? 0, 'utf8').split(/\\s+/).filter((w) => w !== '');
    for (const at of words.map(Number)) { new Wheel(Size.Small).add(at); }`,
};

export async function warmUp(): Promise<void> {
  const sources = new Map(Object.entries(SAMPLE).map(([name, text]) => [name, { text }]));
  const lab = { ...loadLab(KIT_ROOT), entry: 'Main.ts' };
  const answer = await TASKS.check({ sources, lab }, () => undefined);
  if ('reason' in answer) {
    throw new Error(`The sample was not checked: ${JSON.stringify(answer)}`);
  }
}
