export class Happening {
  when: number;
  what: 'in' | 'out';

  constructor(when: number, what: 'in' | 'out') {
    this.when = when;
    this.what = what;
  }
}
