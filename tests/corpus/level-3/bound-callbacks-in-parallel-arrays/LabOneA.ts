import * as fs from 'node:fs';
import Timeline from './Timeline';
import Barber from './Barber';
import Book from './Book';

class LabOneA {
  static main(): void {
    const timeline = new Timeline();
    const book = new Book();
    const barber = new Barber(timeline, book);
    const input = fs.readFileSync(process.argv[2] || 0).toString().trim();
    for (const word of input ? input.split(/\s+/) : []) {
      timeline.at(parseFloat(word), barber.walkIn);
    }
    timeline.play();
    book.print();
  }
}

LabOneA.main();
