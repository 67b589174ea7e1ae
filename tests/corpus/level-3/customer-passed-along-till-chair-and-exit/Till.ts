import { Station } from './Station';
import { Chair } from './Chair';
import { Diary } from './Diary';

export class Till extends Station {
  private occupied = false;
  private waits: number[] = [];

  constructor(private readonly chair: Chair, private readonly diary: Diary) {
    super(chair);
  }

  protected take(arrived: number): boolean {
    if (this.occupied) return false;
    this.occupied = true;
    this.waits.push(this.diary.now - arrived);
    this.diary.note(this.diary.now + 1, () => {
      this.occupied = false;
      this.chair.callUp((a) => this.take(a));
    });
    return true;
  }

  getWaits(): number[] {
    return [...this.waits];
  }
}
