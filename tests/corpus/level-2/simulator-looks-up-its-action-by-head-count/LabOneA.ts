import { readFileSync } from 'fs'
import { Simulator } from './Simulator'

class LabOneA {
  static main(args: string[]) {
    const sim = new Simulator()
    readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g)?.forEach(x => sim.arriveAt(+x))
    console.log(sim.run())
  }
}

LabOneA.main(process.argv.slice(2))
