import { ANSWERS } from '../../core/policy.js';
import type { Failure, ScanResult } from '../../core/result.js';
import { counted } from '../../text/message.js';
import { nothingIn, totalsOf } from '../summary.js';
import { type Usage, usageOf } from '../usage.js';
import { ANSWER_WORDS, overallVerdict, worstFirst } from '../verdict.js';
import { filterBar, foldedList, html, type Markup } from './markup.js';
import { banner, type Extent, targetMarkup } from './target.js';

const OPEN_TARGETS = 4;
const COLUMNS = ['Target', 'Verdict', 'Errors', 'Warnings', 'Not read', 'Why'];

function linkTo(index: number, results: readonly ScanResult[]): Markup {
  return html`<a href="#target-${index + 1}">${results[index]?.target}</a> `;
}

function sortableTable(titles: readonly string[], rows: readonly Markup[], kind: string): Markup {
  const header = titles.map((title) => html`<th><button type="button">${title}</button></th>`);
  return html`<div class="panel scroll"><table class="${kind}"><thead><tr>${header}</tr></thead>
    <tbody>${rows}</tbody></table></div>`;
}

function targetTable(results: readonly ScanResult[], failures: readonly Failure[]): Markup {
  const number = (count: number): Markup =>
    html`<td data-key="${-count}" class="${count === 0 && 'zero'}">${count}</td>`;
  const rows = [
    ...failures.map(({ target, message }) => {
      const unknown = html`<td data-key="1"></td>`;
      return html`<tr class="item not-scanned" data-group="not-scanned"><td>${target}</td>
        <td data-key="-1"><span class="badge">Not scanned</span></td>${[unknown, unknown, unknown]}<td>${message}</td></tr>`;
    }),
    ...results.map(({ verdict: { answer, reason, unread }, counts }, index) => {
      return html`<tr class="item ${answer}" data-group="${answer}"><td>${linkTo(index, results)}</td>
        <td data-key="${ANSWERS.indexOf(answer)}"><span class="badge">${ANSWER_WORDS[answer]}</span></td>
        ${[counts.error, counts.warning, unread.length].map(number)}<td>${reason}</td></tr>`;
    }),
  ];
  const tallies = [
    ...ANSWERS.map(
      (id) => [id, ANSWER_WORDS[id], results.filter(({ verdict }) => verdict.answer === id).length] as const,
    ),
    ['not-scanned', 'Not scanned', failures.length] as const,
  ];
  const groups = tallies.flatMap(([id, name, count]) => (count > 0 ? { id, name: `${name} (${count})` } : []));
  return html`<section id="targets"><h2>Targets</h2>${filterBar('Filter targets', groups)}
    ${sortableTable(COLUMNS, rows, 'targets')}</section>`;
}

function usageTable({ title, header, uses }: Usage, results: readonly ScanResult[], empty: string): Markup {
  const rows = uses.map(({ name, detail, targets }) => {
    const cells = [name, detail].slice(0, header.length).map((text) => html`<td><code>${text}</code></td>`);
    const links = [...targets].map((index) => linkTo(index, results));
    return html`<tr class="item">${cells}<td data-key="${-targets.size}">${targets.size}</td>
      <td class="links">${foldedList(links, OPEN_TARGETS)}</td></tr>`;
  });
  const body = [
    filterBar(`Filter ${title.toLowerCase()}`, []),
    sortableTable([...header, 'Count', 'Targets'], rows, 'usage'),
  ];
  return html`<section id="${title.toLowerCase()}"><h2>${title}</h2>
    ${rows.length > 0 ? body : html`<p>The scans found ${empty}.</p>`}</section>`;
}

/** An overview, and a view of each target that its link brings up. */
export function organisationMarkup(given: readonly ScanResult[], failures: readonly Failure[], extent: Extent): Markup {
  const results = worstFirst(given);
  const usage = usageOf(results);
  const tabs = [
    html`<a href="#targets">${counted(results.length + failures.length, 'target')}</a>`,
    ...usage.map(({ title, header: [noun = ''], uses }) => {
      return html`<a href="#${title.toLowerCase()}">${counted(uses.length, noun.toLowerCase())}</a>`;
    }),
  ];
  const views = results.map((result, index) => {
    return html`<div class="view" id="target-${index + 1}"><nav><a href="#targets">← All targets</a></nav>
      ${targetMarkup(result, extent)}</div>`;
  });
  return html`<div class="organisation">${banner(overallVerdict(results, failures), totalsOf(results, failures))}
    <nav class="tabs">${tabs}</nav>${targetTable(results, failures)}
    ${usage.map((table) => usageTable(table, results, nothingIn(results, failures)))}</div>${views}`;
}
