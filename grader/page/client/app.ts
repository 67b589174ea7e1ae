import { h } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { ClassView } from '../view';
import { charts } from './charts';
import { Connection } from './Connection';
import { box, Node } from './dom';
import { header } from './header';
import { queue, studentTable } from './lists';
import { pairList, pairPage } from './pairs';
import { PageProps } from './props';
import { useRoute } from './route';
import { listFor } from './selection';
import { studentPage } from './studentPage';

export function app({ view, desk }: { view: ClassView; desk: Connection | null }): Node {
  const route = useRoute();
  const list = useMemo(() => listFor(view, route), [view, route]);
  const { problem = null, notices = [] } = desk?.status() ?? {};
  useEffect(() => {
    document.title = `${view.title}: review`;
  }, [view.title]);
  useEffect(() => {
    if (route.student === undefined) {
      scrollTo(0, 0);
    }
  }, [route.tab, route.has]);
  const props = { view, desk, route, list };
  return box(
    'app',
    h(header, props),
    [problem, ...notices].map((text) => text && h('p', { class: 'banner', role: 'alert' }, text)),
    content(props),
  );
}

function content(props: PageProps): Node {
  const { view, route } = props;
  if (route.student === undefined) {
    const tabs = { students: studentTable, charts, similar: pairList };
    const [, tab = queue] = Object.entries(tabs).find(([name]) => name === route.tab) ?? [];
    return h('main', { class: 'sheet' }, h(tab, props));
  }
  const student = view.students.find(({ id }) => id === route.student);
  const pair = view.pairs.find(({ a, b }) => a === route.student && b === route.beside);
  if (student === undefined) {
    return h('main', { class: 'sheet' }, 'Nobody of that name is in this class.');
  }
  // The key makes a new page for each student, so a half-written comment never goes to the next.
  const key = `${student.id} ${route.beside}`;
  return pair ? h(pairPage, { ...props, pair, key }) : h(studentPage, { ...props, student, key });
}
