export class Desk {
  private books = { freeAt: 0, wait: 0, served: 0, lost: 0 };

  public get outcome(): string {
    const { wait, served, lost } = this.books;
    return `${(wait / served).toFixed(3)} ${served} ${lost}`;
  }

  public async visit(time: number): Promise<void> {
    const { freeAt, wait, served, lost } = this.books;
    // More than one service still to go means that the seat is taken.
    if (freeAt - time > 1) {
      this.books = { ...this.books, lost: lost + 1 };
      return;
    }
    const start = Math.max(freeAt, time);
    this.books = { lost, freeAt: start + 1, wait: wait + (start - time), served: served + 1 };
  }
}
