export interface Observer {
  onServe?(time: number, waited: number): void;
  onLeave?(time: number): void;
}

export class Summary implements Observer {
  private n = 0;
  private gone = 0;
  private sum = 0;

  onServe(_time: number, waited: number): void {
    this.n++;
    this.sum += waited;
  }

  onLeave(): void {
    this.gone++;
  }

  print(): void {
    console.log(`${(this.n ? this.sum / this.n : 0).toFixed(3)} ${this.n} ${this.gone}`);
  }
}

export class Tracer implements Observer {
  onServe(time: number): void { console.log(`${time.toFixed(3)} served`); }
  onLeave(time: number): void { console.log(`${time.toFixed(3)} leaves`); }
}
