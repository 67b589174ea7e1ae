export class Patient {
  private readonly treatmentTime = 1;

  public curedAt(start: number): number {
    return start + this.treatmentTime;
  }
}
