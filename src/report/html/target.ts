import { LEVELS } from '../../core/policy.js';
import type { CapabilityChange, Finding, ScanResult } from '../../core/result.js';
import { counted } from '../../text/message.js';
import { type Card, cardsOf, type Entry, factsOf, headingOf, startOf } from '../cards.js';
import { visible } from '../escape.js';
import { closingLine, coverageOf, noChangeOf, overviewOf, placeOf, targetOf } from '../summary.js';
import { ANSWER_PHRASES, type Headline } from '../verdict.js';
import { codeList, filterBar, foldedList, html, type Markup } from './markup.js';
import { pictureOf } from './picture.js';

/** How much of a target a page holds. Hundreds of targets must each take little. */
export interface Extent {
  readonly withNotes: boolean;
  /** Notes start out visible. */
  readonly showsNotes: boolean;
  readonly withScores: boolean;
  /** Past so many cards, only those with an error are kept. */
  readonly cards: number;
  readonly placesPerEntry: number;
  readonly itemsPerFact: number;
}

const OPEN_ITEMS = 6;

export function banner({ answer, reason }: Headline, subject: string): Markup {
  return html`<header class="verdict ${answer}"><p class="subject">${subject}</p><h1>${ANSWER_PHRASES[answer]}</h1>
    <p>${reason.charAt(0).toUpperCase()}${reason.slice(1)}.</p></header>`;
}

function factList(items: readonly string[], { itemsPerFact }: Extent): Markup {
  const rest = items.length - itemsPerFact;
  return html`${codeList(items.slice(0, itemsPerFact), OPEN_ITEMS)}${rest > 0 && html` <small>and ${rest} others</small>`}`;
}

function placeMarkup(finding: Finding, { withScores }: Extent): Markup {
  const { location, message, excerpt, steps, related, score } = finding;
  const frame = excerpt.map(({ line, before, marked, after }) => {
    const lead = excerpt.length === 1 ? before.trimStart() : before;
    return html`<span>${line}</span><code>${lead}<mark>${marked}</mark>${after}</code>`;
  });
  const items = (list: Finding['steps']): Markup[] =>
    list.map((step) => html`<li><code>${placeOf(step.location)}</code> ${step.message}</li>`);
  return html`<div class="place"><p><code class="at">${placeOf(location)}</code> ${message}
    ${withScores && score !== undefined && html`<small>score ${score.toFixed(2)}</small>`}</p>
    ${frame.length > 0 && html`<div class="frame">${frame}</div>`}
    ${steps.length > 0 && html`<ol class="steps">${items(steps)}</ol>`}
    ${related.length > 0 && html`<ul class="steps">${items(related)}</ul>`}</div>`;
}

function entryMarkup({ level, rule, places }: Entry, isOpen: boolean, extent: Extent): Markup {
  const held = places.slice(0, extent.placesPerEntry).map((place) => placeMarkup(place, extent));
  const rest = places.length - held.length;
  return html`<details class="entry item ${level}" data-group="${level}" ${isOpen && html`open`}>
    <summary><span class="badge">${level}</span> <b>${visible(rule.title)}</b>
    <small>${places.length > 1 && `${counted(places.length, 'place')} · `}<code>${visible(rule.id)}</code></small></summary>
    ${foldedList(held, 1)}${rest > 0 && html`<p><small>And ${counted(rest, 'other place')}.</small></p>`}
    <p class="advice">${visible(rule.why)} <b>${visible(rule.fix)}</b></p></details>`;
}

function cardMarkup({ component, entries }: Card, index: number, result: ScanResult, extent: Extent): Markup {
  const { kind, name, path } = headingOf(component);
  const start = startOf(component, result);
  const facts = [
    ...(start ? [html`<dt>Starts</dt><dd>${start}</dd>`] : []),
    ...factsOf(component, true).map(({ label, items }) => html`<dt>${label}</dt><dd>${factList(items, extent)}</dd>`),
  ];
  const isOpen = ({ level }: Entry, i: number): boolean => level === 'error' || index + i === 0;
  return html`<article class="panel card ${entries[0].level}">
    <div class="about"><h3>${kind} <bdi>${name}</bdi> <small><bdi>${path}</bdi></small></h3>
    ${facts.length > 0 && html`<dl>${facts}</dl>`}</div>
    ${entries.map((entry, i) => entryMarkup(entry, isOpen(entry, i), extent))}</article>`;
}

function cardsMarkup(result: ScanResult, extent: Extent): Markup | undefined {
  const all = cardsOf(result, extent.withNotes);
  const cards = all.filter(({ entries }, i) => i < extent.cards || entries[0].level === 'error');
  if (cards.length === 0) return undefined;
  const present = new Set(cards.flatMap(({ entries }) => entries.map(({ level }) => level)));
  const groups = LEVELS.filter((level) => present.has(level)).map((id) => ({
    id,
    name: counted(result.counts[id], id),
    isOff: id === 'note' && !extent.showsNotes,
  }));
  const rest = all.length - cards.length;
  return html`<section><h2>What to look at</h2>${filterBar('Filter by name, path, host or rule', groups)}
    ${cards.map((card, i) => cardMarkup(card, i, result, extent))}
    ${rest > 0 && html`<p>And ${counted(rest, 'more component')} with no error, which <code>--verbose</code> adds.</p>`}</section>`;
}

function changeTable(changes: readonly CapabilityChange[]): Markup {
  const rows = changes.map(({ change, kind, name, detail, path }) => {
    const scanned = [name, detail, visible(path)].map((text) => html`<td><code>${text}</code></td>`);
    return html`<tr><td>${change}</td><td>${kind}</td>${scanned}</tr>`;
  });
  return html`<div class="panel scroll"><table><thead><tr>
    ${['Change', 'Kind', 'Name', 'Detail', 'File'].map((title) => html`<th>${title}</th>`)}
    </tr></thead><tbody>${rows}</tbody></table></div>`;
}

export function targetMarkup(result: ScanResult, extent: Extent): Markup {
  const { verdict, changes, notices } = result;
  const overview = overviewOf(result).map(({ label, items }) => {
    const isScanned = label === 'Not read' || label === 'Reaches';
    return html`<dt>${label}</dt><dd>${isScanned ? factList(items, extent) : items.join(', ')}</dd>`;
  });
  const changed = changes && (changes.length > 0 ? changeTable(changes) : html`<p>${noChangeOf(result)}</p>`);
  const grounds = [closingLine(result), ...notices, ...coverageOf(result)];
  return html`<div class="top">${banner(verdict, targetOf(result))}
    ${overview.length > 0 && html`<dl class="panel overview">${overview}</dl>`}</div>
    ${changed ? html`<h2>Change in capabilities</h2>${changed}` : pictureOf(result)}
    ${cardsMarkup(result, extent)}
    <h2>What this rests on</h2><ul class="grounds">${grounds.map((line) => html`<li>${line}</li>`)}</ul>`;
}
