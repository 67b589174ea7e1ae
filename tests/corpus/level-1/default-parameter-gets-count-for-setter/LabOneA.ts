import { readFileSync } from 'node:fs';
import { Cafe } from './Cafe';
import { Score } from './Score';
import { Timeline } from './Timeline';

class LabOneA {
  public static main([path]: string[], text = readFileSync(path ?? 0, 'utf8')): void {
    const score = new Score();
    const timeline = new Timeline(new Cafe(score));
    text.match(/\S+/g)?.forEach((word) => timeline.add(Number(word)));
    timeline.play();
    console.log(score.describe());
  }
}

LabOneA.main(process.argv.slice(2));
