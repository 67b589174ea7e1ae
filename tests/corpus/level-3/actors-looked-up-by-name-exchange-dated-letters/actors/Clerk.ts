import { Letter, Actor } from '../PostOffice';

export class Clerk implements Actor {
  private filed: Letter[] = [];

  read(letter: Letter): void {
    this.filed.push(letter);
  }

  announce(): void {
    const waits = this.filed.flatMap((l) => (l.type === 'served' ? [l.wait] : []));
    const mean = waits.reduce((a, b) => a + b, 0) / Math.max(waits.length, 1);
    process.stdout.write(`${mean.toFixed(3)} ${waits.length} ${this.filed.length - waits.length}\n`);
  }
}
