export class Script {
  private readonly cues: { time: number; action: () => void }[] = [];

  public cue(_words: TemplateStringsArray, time: number, action: () => void): void {
    const before = this.cues.filter((cue) => cue.time <= time).length;
    this.cues.splice(before, 0, { time, action });
  }

  public perform(): void {
    while (0 in this.cues) {
      this.cues.shift()?.action();
    }
  }
}
