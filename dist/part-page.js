Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_crypto = require("node:crypto");
const require_formats = require("./part-formats.js");
const require_verdict = require("./part-verdict.js");
const require_summary = require("./part-summary.js");
const require_usage = require("./part-usage.js");
const require_cards = require("./part-cards.js");
const require_vocabulary = require("./part-vocabulary.js");
const require_components = require("./part-components.js");
var Markup = class {
	source;
	constructor(source) {
		this.source = source;
	}
};
function sourceOf(content) {
	if (content instanceof Markup) return content.source;
	if (typeof content === "object") return content.map(sourceOf).join("");
	if (content === void 0 || content === false) return "";
	return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function html(words, ...values) {
	return new Markup(words.map((text, i) => text.replace(/\n */g, "\n") + sourceOf(values[i])).join(""));
}
function foldedList(items, most) {
	const rest = items.slice(most);
	const fold = rest.length > 0 && html`<details class="more"><summary>${rest.length} more</summary>${rest}</details>`;
	return html`${items.slice(0, most)}${fold}`;
}
function codeList(items, most) {
	return foldedList(items.map((item) => html`<code>${item}</code> `), most);
}
function filterBar(label, groups) {
	return html`<div class="filters" role="search" hidden>
    <input type="search" placeholder="${label}" aria-label="${label}">${groups.map(({ id, name, isOff }) => {
		return html`<label><input type="checkbox" value="${id}" ${!isOff && html`checked`}> ${name}</label>`;
	})}<output></output></div>`;
}
var MOST_ROWS = 6;
var UNFLAGGED = 1e3;
var TRIGGER_LABELS = {
	open: ["On opening", "with no prompt"],
	trust: ["Once trusted", "with the folder"],
	use: ["While working", "with no further prompt"],
	approval: ["Once approved", "by you"],
	request: ["On request", "by you or the model"],
	registration: ["If you name it", "in your own settings"]
};
function startOf({ triggers }) {
	return require_vocabulary.TRIGGERS.findIndex((trigger) => triggers.has(trigger));
}
function pathsOf({ inventory, findings, rules }) {
	const rankOf = require_components.rankerOf(rules);
	const worst = new Map();
	for (const finding of findings.toSorted((a, b) => rankOf(b) - rankOf(a))) {
		if (finding.level === "note" || require_components.PLAIN_RULES.includes(finding.ruleId)) continue;
		const { path, line } = finding.steps[0]?.location ?? finding.location;
		worst.set(`${line} ${path}`, finding).set(finding.location.path, finding);
	}
	const paths = new Map();
	const add = (name, caption, trigger) => {
		const path = paths.get(name + caption) ?? {
			name,
			caption,
			triggers: new Set(),
			hosts: new Map(),
			rank: UNFLAGGED
		};
		paths.set(name + caption, path);
		path.triggers.add(trigger);
		return path;
	};
	for (const command of inventory.commands) {
		const { endsIn, trigger, location, hosts, sendsTo } = command;
		const path = endsIn ? add(require_formats.visible(require_formats.nameOf(endsIn)), require_formats.visible(require_formats.folderOf(endsIn)), trigger) : add(require_components.whatRuns(command), require_summary.describeCommand(command), trigger);
		for (const host of [...sendsTo, ...hosts]) path.hosts.set(host, path.hosts.get(host) || sendsTo.includes(host));
		for (const finding of [worst.get(`${location.line} ${location.path}`), worst.get(endsIn ?? "")]) if (finding && rankOf(finding) < path.rank) [path.rank, path.level] = [rankOf(finding), finding.level];
	}
	for (const { name, origin, host } of inventory.connections) if (host) add(name, origin === "hook" ? "HTTP hook" : "remote MCP server", "use").hosts.set(host, true);
	return [...paths.values()].sort((a, b) => a.rank - b.rank || startOf(a) - startOf(b) || b.hosts.size - a.hosts.size);
}
function wires(edges, left, right) {
	const heightOf = (index, count) => ((index + .5) * 100 / count).toFixed(1);
	return html`<div class="wires"><svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${edges.map(({ from, to, kind }) => {
		const [start, end] = [heightOf(from, left), heightOf(to, right)];
		return html`<path class="${kind}" d="M0 ${start}C50 ${start} 50 ${end} 100 ${end}"/>`;
	})}</svg></div>`;
}
function node(name, caption, kind) {
	return html`<li><div class="node ${kind}" title="${name} (${caption})"><b>${name}</b><small>${caption}</small></div></li>`;
}
function pictureOf(result) {
	const all = pathsOf(result);
	const paths = all.slice(0, MOST_ROWS).sort((a, b) => startOf(a) - startOf(b));
	if (paths.length === 0) return void 0;
	const triggers = require_vocabulary.TRIGGERS.filter((trigger) => paths.some((path) => path.triggers.has(trigger)));
	const reached = paths.flatMap((path) => [...path.hosts]);
	const receivers = new Set(reached.flatMap(([host, sends]) => sends ? host : []));
	const chosen = new Set([...new Set([...receivers, ...require_components.distantFirst(reached.map(([host]) => host))])].slice(0, MOST_ROWS));
	const hosts = [...new Set(reached.map(([host]) => host))].filter((host) => chosen.has(host));
	const starts = paths.flatMap(({ triggers: own, level }, to) => [...own].map((trigger) => ({
		from: triggers.indexOf(trigger),
		to,
		kind: level
	})));
	const calls = paths.flatMap(({ hosts: own, level }, from) => hosts.flatMap((host, to) => own.has(host) ? {
		from,
		to,
		kind: level
	} : []));
	const otherHosts = new Set(all.flatMap((path) => [...path.hosts.keys()])).size - hosts.length;
	const rest = [...all.length > paths.length ? [require_formats.counted(all.length - paths.length, "more command")] : [], ...otherHosts > 0 ? [require_formats.counted(otherHosts, "more host")] : []];
	const hostNodes = hosts.map((host) => node(host, receivers.has(host) ? "is sent data" : "is called", "host"));
	return html`<figure class="panel"><div class="picture">
    <h3>Trigger</h3><h3>What runs</h3><h3>Host</h3>
    <ul>${triggers.map((trigger) => node(...TRIGGER_LABELS[trigger], "trigger"))}</ul>
    ${wires(starts, triggers.length, paths.length)}
    <ul>${paths.map(({ name, caption, level }) => node(name, caption || "at the root", level))}</ul>
    ${wires(calls, paths.length, hosts.length)}
    <ul>${hosts.length > 0 ? hostNodes : html`<li><small>None was seen.</small></li>`}</ul></div>
    ${rest.length > 0 && html`<figcaption>Not drawn: ${rest.join(" and ")}.</figcaption>`}</figure>`;
}
var OPEN_ITEMS = 6;
function banner({ answer, reason }, subject) {
	return html`<header class="verdict ${answer}"><p class="subject">${subject}</p><h1>${require_verdict.ANSWER_PHRASES[answer]}</h1>
    <p>${reason.charAt(0).toUpperCase()}${reason.slice(1)}.</p></header>`;
}
function factList(items, { itemsPerFact }) {
	const rest = items.length - itemsPerFact;
	return html`${codeList(items.slice(0, itemsPerFact), OPEN_ITEMS)}${rest > 0 && html` <small>and ${rest} others</small>`}`;
}
function placeMarkup(finding, { withScores }) {
	const { location, message, excerpt, steps, related, score } = finding;
	const frame = excerpt.map(({ line, before, marked, after }) => {
		return html`<span>${line}</span><code>${excerpt.length === 1 ? before.trimStart() : before}<mark>${marked}</mark>${after}</code>`;
	});
	const items = (list) => list.map((step) => html`<li><code>${require_summary.placeOf(step.location)}</code> ${step.message}</li>`);
	return html`<div class="place"><p><code class="at">${require_summary.placeOf(location)}</code> ${message}
    ${withScores && score !== void 0 && html`<small>score ${score.toFixed(2)}</small>`}</p>
    ${frame.length > 0 && html`<div class="frame">${frame}</div>`}
    ${steps.length > 0 && html`<ol class="steps">${items(steps)}</ol>`}
    ${related.length > 0 && html`<ul class="steps">${items(related)}</ul>`}</div>`;
}
function entryMarkup({ level, rule, places }, isOpen, extent) {
	const held = places.slice(0, extent.placesPerEntry).map((place) => placeMarkup(place, extent));
	const rest = places.length - held.length;
	return html`<details class="entry item ${level}" data-group="${level}" ${isOpen && html`open`}>
    <summary><span class="badge">${level}</span> <b>${require_formats.visible(rule.title)}</b>
    <small>${places.length > 1 && `${require_formats.counted(places.length, "place")} \u00b7 `}<code>${require_formats.visible(rule.id)}</code></small></summary>
    ${foldedList(held, 1)}${rest > 0 && html`<p><small>And ${require_formats.counted(rest, "other place")}.</small></p>`}
    <p class="advice">${require_formats.visible(rule.why)} <b>${require_formats.visible(rule.fix)}</b></p></details>`;
}
function cardMarkup({ component, entries }, index, result, extent) {
	const { kind, name, path } = require_cards.headingOf(component);
	const start = require_cards.startOf(component, result);
	const facts = [...start ? [html`<dt>Starts</dt><dd>${start}</dd>`] : [], ...require_cards.factsOf(component, true).map(({ label, items }) => html`<dt>${label}</dt><dd>${factList(items, extent)}</dd>`)];
	const isOpen = ({ level }, i) => level === "error" || index + i === 0;
	return html`<article class="panel card ${entries[0].level}">
    <div class="about"><h3>${kind} <bdi>${name}</bdi> <small><bdi>${path}</bdi></small></h3>
    ${facts.length > 0 && html`<dl>${facts}</dl>`}</div>
    ${entries.map((entry, i) => entryMarkup(entry, isOpen(entry, i), extent))}</article>`;
}
function cardsMarkup(result, extent) {
	const all = require_cards.cardsOf(result, extent.withNotes);
	const cards = all.filter(({ entries }, i) => i < extent.cards || entries[0].level === "error");
	if (cards.length === 0) return void 0;
	const present = new Set(cards.flatMap(({ entries }) => entries.map(({ level }) => level)));
	const groups = require_formats.LEVELS.filter((level) => present.has(level)).map((id) => ({
		id,
		name: require_formats.counted(result.counts[id], id),
		isOff: id === "note" && !extent.showsNotes
	}));
	const rest = all.length - cards.length;
	return html`<section><h2>What to look at</h2>${filterBar("Filter by name, path, host or rule", groups)}
    ${cards.map((card, i) => cardMarkup(card, i, result, extent))}
    ${rest > 0 && html`<p>And ${require_formats.counted(rest, "more component")} with no error, which <code>--verbose</code> adds.</p>`}</section>`;
}
function changeTable(changes) {
	const rows = changes.map(({ change, kind, name, detail, path }) => {
		return html`<tr><td>${change}</td><td>${kind}</td>${[
			name,
			detail,
			require_formats.visible(path)
		].map((text) => html`<td><code>${text}</code></td>`)}</tr>`;
	});
	return html`<div class="panel scroll"><table><thead><tr>
    ${[
		"Change",
		"Kind",
		"Name",
		"Detail",
		"File"
	].map((title) => html`<th>${title}</th>`)}
    </tr></thead><tbody>${rows}</tbody></table></div>`;
}
function targetMarkup(result, extent) {
	const { verdict, changes, notices } = result;
	const overview = require_summary.overviewOf(result).map(({ label, items }) => {
		return html`<dt>${label}</dt><dd>${label === "Not read" || label === "Reaches" ? factList(items, extent) : items.join(", ")}</dd>`;
	});
	const changed = changes && (changes.length > 0 ? changeTable(changes) : html`<p>${require_summary.noChangeOf(result)}</p>`);
	const grounds = [
		require_summary.closingLine(result),
		...notices,
		...require_summary.coverageOf(result)
	];
	return html`<div class="top">${banner(verdict, require_summary.targetOf(result))}
    ${overview.length > 0 && html`<dl class="panel overview">${overview}</dl>`}</div>
    ${changed ? html`<h2>Change in capabilities</h2>${changed}` : pictureOf(result)}
    ${cardsMarkup(result, extent)}
    <h2>What this rests on</h2><ul class="grounds">${grounds.map((line) => html`<li>${line}</li>`)}</ul>`;
}
var OPEN_TARGETS = 4;
var COLUMNS = [
	"Target",
	"Verdict",
	"Errors",
	"Warnings",
	"Not read",
	"Why"
];
function linkTo(index, results) {
	return html`<a href="#target-${index + 1}">${results[index]?.target}</a> `;
}
function sortableTable(titles, rows, kind) {
	return html`<div class="panel scroll"><table class="${kind}"><thead><tr>${titles.map((title) => html`<th><button type="button">${title}</button></th>`)}</tr></thead>
    <tbody>${rows}</tbody></table></div>`;
}
function targetTable(results, failures) {
	const number = (count) => html`<td data-key="${-count}" class="${count === 0 && "zero"}">${count}</td>`;
	const rows = [...failures.map(({ target, message }) => {
		const unknown = html`<td data-key="1"></td>`;
		return html`<tr class="item not-scanned" data-group="not-scanned"><td>${target}</td>
        <td data-key="-1"><span class="badge">Not scanned</span></td>${[
			unknown,
			unknown,
			unknown
		]}<td>${message}</td></tr>`;
	}), ...results.map(({ verdict: { answer, reason, unread }, counts }, index) => {
		return html`<tr class="item ${answer}" data-group="${answer}"><td>${linkTo(index, results)}</td>
        <td data-key="${require_formats.ANSWERS.indexOf(answer)}"><span class="badge">${require_verdict.ANSWER_WORDS[answer]}</span></td>
        ${[
			counts.error,
			counts.warning,
			unread.length
		].map(number)}<td>${reason}</td></tr>`;
	})];
	return html`<section id="targets"><h2>Targets</h2>${filterBar("Filter targets", [...require_formats.ANSWERS.map((id) => [
		id,
		require_verdict.ANSWER_WORDS[id],
		results.filter(({ verdict }) => verdict.answer === id).length
	]), [
		"not-scanned",
		"Not scanned",
		failures.length
	]].flatMap(([id, name, count]) => count > 0 ? {
		id,
		name: `${name} (${count})`
	} : []))}
    ${sortableTable(COLUMNS, rows, "targets")}</section>`;
}
function usageTable({ title, header, uses }, results, empty) {
	const rows = uses.map(({ name, detail, targets }) => {
		const cells = [name, detail].slice(0, header.length).map((text) => html`<td><code>${text}</code></td>`);
		const links = [...targets].map((index) => linkTo(index, results));
		return html`<tr class="item">${cells}<td data-key="${-targets.size}">${targets.size}</td>
      <td class="links">${foldedList(links, OPEN_TARGETS)}</td></tr>`;
	});
	const body = [filterBar(`Filter ${title.toLowerCase()}`, []), sortableTable([
		...header,
		"Count",
		"Targets"
	], rows, "usage")];
	return html`<section id="${title.toLowerCase()}"><h2>${title}</h2>
    ${rows.length > 0 ? body : html`<p>The scans found ${empty}.</p>`}</section>`;
}
function organisationMarkup(given, failures, extent) {
	const results = require_verdict.worstFirst(given);
	const usage = require_usage.usageOf(results);
	const tabs = [html`<a href="#targets">${require_formats.counted(results.length + failures.length, "target")}</a>`, ...usage.map(({ title, header: [noun = ""], uses }) => {
		return html`<a href="#${title.toLowerCase()}">${require_formats.counted(uses.length, noun.toLowerCase())}</a>`;
	})];
	const views = results.map((result, index) => {
		return html`<div class="view" id="target-${index + 1}"><nav><a href="#targets">\u2190 All targets</a></nav>
      ${targetMarkup(result, extent)}</div>`;
	});
	return html`<div class="organisation">${banner(require_verdict.overallVerdict(results, failures), require_summary.totalsOf(results, failures))}
    <nav class="tabs">${tabs}</nav>${targetTable(results, failures)}
    ${usage.map((table) => usageTable(table, results, require_summary.nothingIn(results, failures)))}</div>${views}`;
}
var SCRIPT = `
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
var STYLE = `
:root {
  --page: #f6f7f9; --panel: #fff; --ink: #1b1f27; --soft: #596273; --line: #dde1e8; --code: #eff1f5; --wire: #aeb6c4;
  --red: #b9231c; --amber: #8a5700; --green: #17703b; --blue: #1d5bbf; --tone: var(--soft); --tint: var(--soft);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101319; --panel: #191d25; --ink: #e6e9ef; --soft: #9ba5b6; --line: #2e3542; --code: #242a35; --wire: #566176;
    --red: #ff8b83; --amber: #e9b44c; --green: #63cf8b; --blue: #86b4ff;
  }
}
.error, .do-not-open { --tone: var(--red); --tint: #f0443a; }
.warning, .review { --tone: var(--amber); --tint: #f5a90f; }
.note { --tone: var(--blue); --tint: #3d85f5; }
.nothing-found { --tone: var(--green); --tint: #23b35c; }

* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main, footer { max-width: 1060px; margin: auto; padding: 24px 20px; }
footer, small, figcaption, output, dt, .grounds, .steps, .advice, .zero { color: var(--soft); }
footer, small, figcaption, output { font-size: 13px; font-weight: 400; }
h2 { font-size: 18px; margin: 28px 0 10px; }
h3 { font-size: 16px; margin: 0; }
p { margin: 6px 0; }
a { color: var(--blue); text-decoration: none; }
a:hover { text-decoration: underline; }
code { font: 13px/1.5 var(--mono); unicode-bidi: isolate; }
summary { cursor: pointer; }
.panel { margin: 12px 0; background: var(--panel); border: 1px solid var(--line); border-radius: 10px; }
.badge, .verdict, mark, .node.error, .node.warning { background: color-mix(in srgb, var(--tint) 13%, var(--panel)); }
.badge { padding: 1px 9px; border-radius: 99px; color: var(--tone); font-size: 12px; font-weight: 600; white-space: nowrap; }

.verdict { padding: 16px 20px; border-radius: 10px; border-left: 6px solid var(--tone); }
.verdict h1 { margin: 0; color: var(--tone); font-size: 28px; line-height: 1.25; }
.verdict p { margin: 2px 0 0; font-size: 17px; }
.verdict .subject { margin: 0 0 2px; color: var(--soft); font: 13px/1.5 var(--mono); }
dl { display: grid; grid-template-columns: 76px minmax(0, 1fr); gap: 3px 10px; margin: 8px 0 0; font-size: 14px; }
dd { margin: 0; }
dd code { display: inline-block; margin: 1px 0; padding: 0 5px; border-radius: 4px; background: var(--code); }
.top { display: flex; flex-wrap: wrap; gap: 12px; }
.top > * { flex: 1 1 400px; }
.overview { margin: 0; padding: 12px 16px; align-content: center; }
.more > summary { color: var(--blue); font-size: 13px; }
dd .more:not([open]), .links .more:not([open]) { display: inline-block; }

.picture { display: grid; grid-template-columns: minmax(0, 5fr) 8% minmax(0, 8fr) 8% minmax(0, 6fr); padding: 12px 16px; }
.picture h3 { grid-column: span 2; color: var(--soft); font-size: 12px; letter-spacing: .05em; text-transform: uppercase; }
.picture h3:last-of-type { grid-column: span 1; }
.picture ul { display: grid; grid-auto-rows: 1fr; grid-template-columns: minmax(0, 1fr); align-items: center; margin: 0; padding: 0; list-style: none; }
.node { margin: 3px 0; padding: 3px 10px; border: 1px solid var(--line); border-radius: 7px; background: var(--page); }
.node.error, .node.warning { border-color: var(--tone); }
.node > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; unicode-bidi: isolate; }
.node b { font: 600 13px/1.5 var(--mono); }
.node small { font-size: 12px; line-height: 1.4; }
.node.host b { white-space: normal; max-height: none; }
.node.trigger b { font-family: inherit; }
.wires { position: relative; }
.wires svg { position: absolute; width: 100%; height: 100%; }
.wires path { fill: none; stroke: var(--wire); stroke-width: 1.5; vector-effect: non-scaling-stroke; }
.wires .error, .wires .warning { stroke: var(--tone); stroke-width: 2; }
figcaption { padding: 0 16px 10px; }

.filters { display: flex; flex-wrap: wrap; gap: 6px 16px; align-items: center; font-size: 14px; }
.filters [type=search] { flex: 1 1 240px; max-width: 380px; padding: 6px 10px; border: 1px solid var(--wire); border-radius: 7px; background: var(--panel); color: inherit; font: inherit; }
.card { border-left: 4px solid var(--tone); }
.about { padding: 12px 16px; }
.entry { padding: 8px 16px; border-top: 1px solid var(--line); }
.entry > summary::marker { color: var(--soft); }
.entry > summary b { margin: 0 6px 0 2px; font-weight: 600; }
.place { margin: 8px 0; font-size: 14px; }
.at { margin-right: 4px; font-weight: 600; }
.frame { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0 14px; padding: 8px 12px; border-radius: 7px; background: var(--code); font: 13px/1.5 var(--mono); }
.frame span { color: var(--soft); user-select: none; white-space: nowrap; }
.frame code { white-space: pre-wrap; direction: ltr; unicode-bidi: bidi-override; }
mark { color: inherit; border-bottom: 2px solid var(--tone); }
.steps, .grounds { margin: 6px 0; padding-left: 22px; font-size: 13px; }
.advice { font-size: 14px; }
.advice b { color: var(--ink); font-weight: 400; }

.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 6px 12px; text-align: left; vertical-align: baseline; }
td { border-top: 1px solid var(--line); unicode-bidi: isolate; }
th { white-space: nowrap; }
th button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
th button::after { content: " \u2195"; color: var(--wire); }
[aria-sort=ascending] button::after { content: " \u2193"; color: var(--blue); }
[aria-sort=descending] button::after { content: " \u2191"; color: var(--blue); }
.targets, .usage { min-width: 720px; table-layout: fixed; }
.targets th:first-child { width: 24%; }
.targets th:nth-child(2) { width: 130px; }
.targets th:is(:nth-child(3), :nth-child(4), :nth-child(5)), .usage th:nth-last-child(2) { width: 104px; }
.links a { margin-right: 8px; }
.tabs { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 16px; }
.tabs a { padding: 5px 14px; border: 1px solid var(--line); border-radius: 99px; background: var(--panel); }
.organisation:not(:has(> section:target)) [href='#targets'], ${[
	"targets",
	"servers",
	"packages",
	"hosts"
].map((id) => `.organisation:has(#${id}:target) [href='#${id}']`)} { border-color: var(--blue); font-weight: 600; }
.view nav { margin-bottom: 12px; }
.view, .organisation section { scroll-margin-top: 100vh; }
.view:not(:target), main:has(> .view:target) .organisation { display: none; }
.organisation section:not(:target, #targets), .organisation:has(> section:target) #targets:not(:target) { display: none; }

@media (max-width: 600px) {
  main, footer { padding: 12px 10px; }
  .verdict h1 { font-size: 23px; }
  .picture { grid-template-columns: minmax(0, 5fr) 6% minmax(0, 7fr) 6% minmax(0, 6fr); padding: 10px 8px; }
  .node { padding: 3px 5px; }
  .node b { font-size: 11px; white-space: normal; max-height: 3em; }
  .node.trigger small { display: none; }
  .about, .entry { padding-inline: 10px; }
  .entry > summary small { display: block; }
  .targets { min-width: 0; table-layout: auto; }
  .targets :is(th, td) { padding: 6px; width: auto !important; }
  .targets :is(th, td):nth-child(n+4) { display: none; }
}
`;
var ALL = Number.POSITIVE_INFINITY;
var WHOLE_TARGETS = 20;
function hashOf(source) {
	return `'sha256-${(0, node_crypto.createHash)("sha256").update(source).digest("base64")}'`;
}
function policy() {
	return `${`default-src 'none'; img-src data:; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}`}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
}
function extentOf(results, { showNotes = false, verbose = false }) {
	const showsNotes = showNotes || verbose || results.some(({ failOn }) => failOn === "note");
	const common = {
		showsNotes,
		withScores: verbose
	};
	if (verbose || results.length <= WHOLE_TARGETS) return {
		...common,
		withNotes: true,
		cards: ALL,
		placesPerEntry: ALL,
		itemsPerFact: ALL
	};
	return {
		...common,
		withNotes: showsNotes,
		cards: 8,
		placesPerEntry: 2,
		itemsPerFact: 6
	};
}
function renderHtml(results, failures, detail) {
	const [only] = results;
	const extent = extentOf(results, detail);
	const main = only && results.length + failures.length === 1 ? targetMarkup(only, extent) : organisationMarkup(results, failures, extent);
	const title = `agent-lint: ${require_verdict.ANSWER_PHRASES[require_verdict.overallVerdict(results, failures).answer].toLowerCase()}`;
	return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
${html`<main>${main}</main><footer>agent-lint ${require_formats.VERSION}. It ran nothing, and cannot prove that a target is harmless.</footer>`.source}
<script>${SCRIPT}<\/script>
</body>
</html>
`;
}
exports.renderHtml = renderHtml;
