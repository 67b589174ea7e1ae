export class Shop {
  private todo: { at: number; what: string }[] = [];
  private inside: number[] = [];
  private waitSum = 0;
  private happy = 0;
  private sad = 0;
  expect(at: number): void { this.todo.push({ at, what: 'come' }); }
  isOpen(): boolean { return this.todo.length !== 0; }
  step(): void {
    this.todo.sort((x, y) => y.at - x.at);
    const ev = this.todo.pop();
    if (ev === undefined) { return; }
    if (ev.what === 'come') {
      if (this.inside.length >= 2) { this.sad++; return; }
      this.inside.push(ev.at);
      if (this.inside.length === 1) { this.serveFront(ev.at); }
    } else {
      this.inside.shift();
      if (this.inside.length > 0) { this.serveFront(ev.at); }
    }
  }
  private serveFront(now: number): void {
    this.happy++;
    this.waitSum += now - this.inside[0];
    this.todo.push({ at: now + 1, what: 'go' });
  }
  stats(): string { return `${(this.happy ? this.waitSum / this.happy : 0).toFixed(3)} ${this.happy} ${this.sad}`; }
}
