import { Customer } from "./Customer";

export class Server {
  private current: Customer | null = null;

  public isIdle(): boolean {
    return this.current === null;
  }

  public begin(customer: Customer, now: number): number {
    if (this.current !== null) throw new Error("server is busy");
    this.current = customer;
    customer.trace(now, "served");
    return now + 1.0;
  }

  public end(now: number): void {
    this.current!.trace(now, "done");
    this.current = null;
  }
}
