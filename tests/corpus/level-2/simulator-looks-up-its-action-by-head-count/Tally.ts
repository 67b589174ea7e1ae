export class Tally {
  private counts = new Map<string, number>()

  add(name: 'wait' | 'served' | 'lost', amount = 1) {
    this.counts.set(name, this.of(name) + amount)
  }

  private of(name: string) {
    return this.counts.get(name) ?? 0
  }

  show() {
    const avg = this.of('wait') / (this.of('served') || 1)
    return avg.toFixed(3) + ' ' + this.of('served') + ' ' + this.of('lost')
  }
}
