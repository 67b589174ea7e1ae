import { Server, Visitor } from './Server';

export class Accountant {
  private waited = 0;
  private served = 0;
  private lost = 0;

  public watch(server: Server): void {
    server.on('served', (time: number, v: Visitor) => {
      this.served++;
      this.waited += time - v.cameAt;
    });
    server.on('leaves', () => this.lost++);
  }

  public summary(): string {
    return `${(this.served ? this.waited / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
