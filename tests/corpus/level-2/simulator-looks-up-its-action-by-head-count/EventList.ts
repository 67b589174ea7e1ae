export type Happening = { readonly time: number, readonly type: 'in' | 'out' }

export class EventList {
  private all: Happening[] = []

  add(h: Happening) {
    this.all = [...this.all, h].sort((a, b) => a.time - b.time)
  }

  pop() { return this.all.shift() }
}
