import { Room } from './Room'
import { Tally } from './Tally'
import { EventList } from './EventList'

export class Simulator {
  private list = new EventList()
  private room = new Room()
  private tally = new Tally()

  // strategy pattern: no if-else. index = how many are already inside
  private onArrival: ((t: number) => void)[] = [
    t => { this.room.enter(t); this.serve(t) },
    t => this.room.enter(t),
    () => this.tally.add('lost'),
  ]

  private onDone: ((t: number) => void)[] = [
    () => {},
    t => this.serve(t),
  ]

  arriveAt(time: number) {
    this.list.add({ time, type: 'in' })
  }

  private serve(t: number) {
    this.tally.add('served')
    this.tally.add('wait', this.room.waitOfFirst(t))
    this.list.add({ time: t + 1, type: 'out' })
  }

  run() {
    for (let h = this.list.pop(); h; h = this.list.pop()) {
      if (h.type == 'in') {
        this.onArrival[this.room.headCount()](h.time)
      } else {
        this.room.exit()
        this.onDone[this.room.headCount()](h.time)
      }
    }
    return this.tally.show()
  }
}
