import { Parcel } from './Parcel';

export class Conveyor {
  private readonly belt = new Set<Parcel>();

  public constructor() {
    this.load = this.load.bind(this);
  }

  public load(time: number, content: () => void): void {
    this.belt.add(new Parcel(time, content));
  }

  public roll(): void {
    rolling: for (;;) {
      candidates: for (const parcel of this.belt) {
        for (const rival of this.belt) {
          if (rival.precedes(parcel)) {
            continue candidates;
          }
        }
        try {
          parcel.open();
        } finally {
          this.belt.delete(parcel);
        }
        continue rolling;
      }
      break rolling;
    }
  }
}
