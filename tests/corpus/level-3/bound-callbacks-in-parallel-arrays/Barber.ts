import Timeline from './Timeline';
import Book from './Book';

export default class Barber {
  private cutting = false;
  private chair: number | null = null;
  private serviceTime = 1;

  constructor(private timeline: Timeline, private book: Book) {}

  // for the next lab
  setServiceTime(t: number): void { this.serviceTime = t; }

  walkIn = (): void => {
    if (!this.cutting) {
      this.cut(this.timeline.now);
    } else if (this.chair === null) {
      this.chair = this.timeline.now;
    } else {
      this.book.miss();
    }
  };

  private cut(since: number): void {
    this.cutting = true;
    this.book.hit(this.timeline.now - since);
    this.timeline.after(this.serviceTime, this.finish.bind(this));
  }

  private finish(): void {
    this.cutting = false;
    if (this.chair !== null) {
      this.cut(this.chair);
      this.chair = null;
    }
  }
}
