export class Scoreboard {
  seen = 0;
  happy = 0;
  angry = 0;
  waited = 0;
}
