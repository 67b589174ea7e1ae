// Students' text goes into the page through textContent only.
const { students, texts } = JSON.parse(document.getElementById('data').textContent);
const dialog = document.querySelector('dialog');
const table = document.getElementById('students');

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function sourceView({ name, text, findings }) {
  const view = element('div', 'source');
  texts[text].trimEnd().split('\n').forEach((code, i) => {
    const notes = findings.filter(([line]) => line === i + 1);
    const number = element('span', 'number', i + 1);
    view.append(element('div', notes.length > 0 ? 'line marked' : 'line', number, code));
    view.append(...notes.map(([, message]) => element('div', 'finding', message)));
  });
  return element('section', '', element('h3', '', name), view);
}

function showStudent() {
  const student = students[Number.parseInt(location.hash.slice(1))];
  if (student === undefined) {
    dialog.close();
    return;
  }
  document.getElementById('detail')
    .replaceChildren(element('pre', '', student.feedback), ...student.files.map(sourceView));
  dialog.showModal();
  dialog.scrollTop = 0;
}

function sortBy(heading) {
  const direction = heading.ariaSort === 'ascending' ? -1 : 1;
  table.querySelectorAll('th').forEach((other) => other.removeAttribute('aria-sort'));
  heading.setAttribute('aria-sort', direction === 1 ? 'ascending' : 'descending');

  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const [body] = table.tBodies;
  const rows = [...body.rows].map((row) => ({ row, key: row.cells[heading.cellIndex].textContent }));
  rows.sort((a, b) => direction * compare(a.key, b.key));
  body.replaceChildren();
  body.append(...rows.map(({ row }) => row));
}

table.querySelectorAll('th').forEach((th) => th.addEventListener('click', () => sortBy(th)));
dialog.addEventListener('close', () => history.replaceState(null, '', '#-'));
addEventListener('hashchange', showStudent);
showStudent();
