import { h, render } from 'preact';
import type { ClassView } from '../view';
import { app } from './app';
import { Connection } from './Connection';

const root = document.getElementById('app')!;
const saved: ClassView | null = JSON.parse(document.getElementById('data')!.textContent);

if (saved !== null) {
  render(h(app, { view: saved, desk: null }), root);
} else {
  const desk: Connection = new Connection(() => {
    const { view, problem } = desk.status();
    render(view ? h(app, { view, desk }) : h('p', { class: 'banner' }, problem), root);
  });
  void desk.start();
}
