export class Stats {
    private wait = 0;
    private served = 0;
    private lost = 0;

    addServed(wait: number): void { this.served++; this.wait += wait; }
    addLost(): void { this.lost++; }

    toString(): string {
        return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
    }
}
