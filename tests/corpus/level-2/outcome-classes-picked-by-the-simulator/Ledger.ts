export class Ledger {
  private text = '';
  private sales = 0;
  private losses = 0;
  private wait = 0;

  note(time: number, id: number, what: string): void {
    this.text += `${time.toFixed(3).padStart(6)} ${id} ${what}\n`;
  }

  sale(wait: number): void {
    this.sales++;
    this.wait += wait;
  }

  loss(): void {
    this.losses++;
  }

  toString(): string {
    return this.text + `${(this.wait / (this.sales || 1)).toFixed(3)} ${this.sales} ${this.losses}`;
  }
}
