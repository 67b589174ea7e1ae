export class Room {
  private arrivals: number[] = []

  headCount() { return this.arrivals.length }
  enter(time: number) { this.arrivals.push(time) }
  exit() { this.arrivals.shift() }
  waitOfFirst(now: number) { return now - this.arrivals[0] }
}
