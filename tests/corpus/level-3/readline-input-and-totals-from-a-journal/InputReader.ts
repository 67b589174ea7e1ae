import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

export class InputReader {
  constructor(private readonly path?: string) {}

  async readTimes(): Promise<number[]> {
    const input = this.path === undefined ? process.stdin : createReadStream(this.path);
    const times: number[] = [];
    let lineNo = 0;
    for await (const line of createInterface({ input })) {
      lineNo++;
      for (const word of line.match(/\S+/g) ?? []) {
        const time = Number(word);
        if (!Number.isFinite(time) || time < 0) {
          throw new Error(`Line ${lineNo}: "${word}" is not an arrival time`);
        }
        times.push(time);
      }
    }
    return times;
  }
}
