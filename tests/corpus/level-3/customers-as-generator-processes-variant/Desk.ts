export class Desk {
  private occupied = false;
  private parked: ((now: number) => void) | null = null;

  tryAcquire(): boolean {
    if (this.occupied) return false;
    this.occupied = true;
    return true;
  }

  tryPark(resume: (now: number) => void): boolean {
    if (this.parked) return false;
    this.parked = resume;
    return true;
  }

  release(now: number): void {
    const resume = this.parked;
    this.parked = null;
    if (resume) resume(now); // desk passes straight to them
    else this.occupied = false;
  }
}
