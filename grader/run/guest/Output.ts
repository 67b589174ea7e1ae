import { StringDecoder } from 'node:string_decoder';

/** What one run has printed to one stream. */
export class Output {
  private readonly decoder = new StringDecoder();
  private text = '';
  private bytes = 0;

  /** `onWrite` hears each piece of text, and how many bytes there have been in all. */
  public constructor(private readonly onWrite: (text: string, totalBytes: number) => void) {}

  public write(data: string | Uint8Array): void {
    const text = typeof data === 'string' ? data : this.decoder.write(data);
    this.text += text;
    this.bytes += Buffer.byteLength(data);
    this.onWrite(text, this.bytes);
  }

  public all(): string {
    return this.text + this.decoder.end();
  }
}
