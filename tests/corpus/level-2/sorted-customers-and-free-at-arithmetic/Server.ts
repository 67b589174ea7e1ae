// no need for done events, we know when the server is free
export class Server {
  private lastStart = -Infinity;
  private freeAt = -Infinity;
  book(t: number): number | null {
    if (t < this.lastStart) return null; // somebody is still in the seat
    this.lastStart = Math.max(t, this.freeAt);
    this.freeAt = this.lastStart + 1;
    return this.lastStart;
  }
}
