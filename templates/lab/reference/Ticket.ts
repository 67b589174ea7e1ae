/** One stay, and what it costs. */
export class Ticket {
  private static readonly HOURLY_RATE = 3;

  public constructor(private readonly since: number) {}

  public feeAt(hour: number): number {
    return (hour - this.since) * Ticket.HOURLY_RATE;
  }
}
