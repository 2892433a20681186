/** Filters and sorts what the page already holds. It only hides and moves elements, and never makes any. */
export const SCRIPT = `
function filter(bar) {
  const section = bar.parentElement;
  const words = bar.querySelector('[type=search]').value.toLowerCase().split(/\\s+/).filter(Boolean);
  const off = [...bar.querySelectorAll('[type=checkbox]:not(:checked)')].map((box) => box.value);
  const items = [...section.querySelectorAll('.item')];
  for (const item of items) {
    const about = item.parentElement.firstElementChild;
    const text = words.length ? ((about.matches('.about') ? about.textContent : '') + item.textContent).toLowerCase() : '';
    item.hidden = off.includes(item.dataset.group) || !words.every((word) => text.includes(word));
  }
  for (const card of section.querySelectorAll('.card')) card.hidden = !card.querySelector('.item:not([hidden])');
  const shown = items.filter((item) => !item.hidden).length;
  bar.querySelector('output').value = shown < items.length ? shown + ' of ' + items.length + ' shown' : '';
}

function sort(heading) {
  const body = heading.closest('table').tBodies[0];
  const sign = heading.ariaSort === 'ascending' ? -1 : 1;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const rows = [...body.rows].map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: cell.dataset.key, text: cell.textContent };
  });
  rows.sort((a, b) => sign * (a.key ? a.key - b.key : compare(a.text, b.text)));
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? 'ascending' : 'descending';
  body.replaceChildren();
  for (const { row } of rows) body.append(row);
}

for (const bar of document.querySelectorAll('.filters')) {
  bar.hidden = false;
  bar.addEventListener('input', () => filter(bar));
  if (bar.querySelector('[type=checkbox]:not(:checked)')) filter(bar);
}
for (const button of document.querySelectorAll('th button')) {
  button.addEventListener('click', () => sort(button.parentElement));
}
`;
