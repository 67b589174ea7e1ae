import { Guest, Station } from './Station';

export class Chair extends Station {
  private sitter?: Guest;

  vacate(): Guest | undefined {
    const guest = this.sitter;
    delete this.sitter;
    return guest;
  }

  protected take(guest: Guest): boolean {
    this.sitter ??= guest;
    return this.sitter === guest;
  }
}
