type Alarm = [time: number, ring: (time: number) => void];

export class Timer {
  private readonly alarms: Alarm[] = [];

  setAlarm(time: number, ring: (time: number) => void): void {
    this.alarms.splice(this.alarms.findLastIndex(([t]) => t <= time) + 1, 0, [time, ring]);
  }

  run(): void {
    while (this.tick());
  }

  private tick(): boolean {
    const alarm = this.alarms.shift();
    if (!alarm) return false;
    const [time, ring] = alarm;
    ring(time);
    return true;
  }
}
