import { askAnalyser } from '../analyser/pool';
import { remembered } from '../collections/remembered';
import type { Fingerprints } from '../copies/fingerprints';
import type { Reading } from '../copies/pair';
import { digest } from '../lab/digest';
import { Lab } from '../lab/lab';

/** Takes each program's fingerprints once, so that they can be asked for before they are needed. */
export class PrintReader {
  private readonly taken = new Map<string, Promise<Fingerprints | undefined>>();

  public constructor(private readonly lab: Lab) {}

  /** Undefined for a program that cannot be read. */
  public read({ files, keepIdleSteps = false }: Reading): Promise<Fingerprints | undefined> {
    return remembered(this.taken, digest(JSON.stringify([...files, keepIdleSteps])), async () => {
      const prints = await askAnalyser('fingerprint', { files, keepIdleSteps, lab: this.lab });
      return 'reason' in prints ? undefined : prints;
    });
  }
}
