/** A place where one person fits. */
export class Spot<T> {
  private holder: T | null = null;

  claim(who: T): boolean {
    if (this.holder != null) return false;
    this.holder = who;
    return true;
  }

  vacate(): T | null {
    const who = this.holder;
    this.holder = null;
    return who;
  }
}
