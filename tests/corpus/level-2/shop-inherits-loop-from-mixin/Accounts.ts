export class Accounts {
  #wait = 0;
  #served = 0;
  #lost = 0;

  public statement(): string {
    return `${(this.#wait / this.#served).toFixed(3)} ${this.#served} ${this.#lost}`;
  }

  protected credit(wait: number): void {
    this.#wait += wait;
    this.#served += 1;
  }

  protected debit(): void {
    this.#lost += 1;
  }
}
