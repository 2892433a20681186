const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_formats = require("./part-formats.js");
const require_cards = require("./part-cards.js");
const require_review_text = require("./part-review-text.js");
const require_style = require("./part-style.js");
const require_summary = require("./part-summary.js");
const require_group = require("./part-group.js");
const require_components = require("./part-components.js");
const require_verdict = require("./part-verdict.js");
var LABEL_WIDTH = 10;
var CONTEXT_WIDTH = 30;
function byLevel(a, b) {
	return require_formats.LEVELS.indexOf(a.level) - require_formats.LEVELS.indexOf(b.level);
}
function frameOf({ excerpt, level }, palette, verbose = false) {
	const gutter = String(excerpt.at(-1)?.line ?? "").length;
	const margin = (label) => palette.dim(`    ${label.padStart(gutter)} \u2502 `);
	const room = verbose ? Number.POSITIVE_INFINITY : 100 - require_style.widthOf(margin(""));
	return excerpt.flatMap(({ line, before, marked, after }) => {
		const whole = excerpt.length === 1 ? before.trimStart() : before;
		const lead = require_style.widthOf(whole + marked) > room && [...whole].length > CONTEXT_WIDTH ? `\u2026${[...whole].slice(-30).join("")}` : whole;
		const mark = require_style.clipped(marked, room - require_style.widthOf(lead));
		const rest = mark === marked ? require_style.clipped(after, room - require_style.widthOf(lead + mark)) : "";
		const text = margin(String(line)) + lead + palette[level](mark) + rest;
		const carets = " ".repeat(require_style.widthOf(lead)) + palette[level]("^".repeat(Math.max(1, require_style.widthOf(mark))));
		return marked.trim() === "" && excerpt.length > 1 ? [text] : [text, margin("") + carets];
	});
}
function stepLines({ steps, related }, { dim }) {
	return [...steps.flatMap((step, i) => require_style.wrap(`    ${dim(`${i + 1}.`)} ${require_summary.placeOf(step.location)}  `, step.message, 7)), ...related.flatMap((other) => require_style.wrap(`    ${dim("see")} ${require_summary.placeOf(other.location)}  `, other.message, 8))];
}
function titleLine({ level, rule }, palette, suffix = "") {
	const end = `${suffix}  ${require_formats.visible(rule.id)}`;
	const title = require_style.clipped(require_formats.visible(rule.title), Math.max(CONTEXT_WIDTH, 100 - require_style.widthOf(`  ${level} ${end}`)));
	return `  ${palette[level](level)} ${title}${palette.dim(end)}`;
}
function beside(folder, items) {
	return items.map((item) => folder.includes("/") && item.startsWith(`${folder}/`) ? `\u2026${item.slice(folder.length)}` : item);
}
function factLines(lead, items, verbose = false) {
	return verbose ? require_style.wrap(lead, items.join(", ")) : [lead + require_style.fitted(items, 100 - require_style.widthOf(lead))];
}
var CardWriter = class {
	result;
	layout;
	palette;
	#turns = new Map();
	#advised = new Set();
	constructor(result, layout, palette) {
		this.result = result;
		this.layout = layout;
		this.palette = palette;
	}
	lines(cards) {
		const { cards: count, entriesPerCard } = this.layout;
		const shown = cards.slice(0, count).flatMap(({ entries }) => entries.slice(0, entriesPerCard));
		for (const entry of shown.sort(byLevel)) this.#turns.set(entry, this.#turns.size);
		const rest = cards.flatMap(({ entries }, i) => entries.slice(i < count ? entriesPerCard : 0));
		return [...cards.slice(0, count).flatMap((card) => this.#card(card)), ...this.#rest(rest)];
	}
	#card({ component, entries }) {
		const { bold, dim } = this.palette;
		const { verbose, entriesPerCard } = this.layout;
		const { kind, name, path } = require_cards.headingOf(component);
		const lead = (label) => dim(`  \u2502 ${label.padEnd(LABEL_WIDTH)}`);
		const folder = component.kind === "skill" ? component.path : component.plugin ?? component.path;
		const start = require_cards.startOf(component, this.result);
		return [
			"",
			bold(`${kind} ${name}`.trim()) + (path && dim(`  ${path}`)),
			...start ? factLines(lead("Starts"), [start], verbose) : [],
			...require_cards.factsOf(component, verbose).flatMap(({ label, items }) => factLines(lead(label), verbose ? items : beside(folder, items), verbose)),
			...entries.slice(0, entriesPerCard).flatMap((entry) => this.#entry(entry))
		];
	}
	#entry(entry) {
		const { palette, layout } = this;
		const { rule, places } = entry;
		const turn = this.#turns.get(entry) ?? 0;
		const [isFramed, isExplained] = [turn < layout.framed, turn < Math.min(layout.framed, layout.explained)];
		const isAdvised = isFramed && this.#advised.size < this.#advised.add(rule.id).size;
		const isBrief = !isFramed && places[0].runs !== void 0;
		const shown = places.slice(0, isBrief ? 1 : layout.placesPerEntry);
		const others = require_cards.otherPlacesOf(entry, shown.length);
		const title = titleLine(entry, palette);
		if (isBrief) return [title, ...require_style.wrap(`    ${require_summary.placeOf(places[0].location)} `, others ? `and ${others}` : "", 6)];
		return [
			title,
			...shown.flatMap((place, i) => [
				...this.#message(place),
				...isFramed && (i === 0 || layout.verbose) ? frameOf(place, palette, layout.verbose) : [],
				...isExplained && (i === 0 || layout.verbose) ? stepLines(place, palette) : []
			]),
			...others ? require_style.wrap("    ", `and ${others}`).map(palette.dim) : [],
			...isAdvised && isExplained ? require_style.wrap("    Why: ", require_formats.visible(rule.why)) : [],
			...isAdvised ? require_style.wrap("    Fix: ", require_formats.visible(rule.fix)) : []
		];
	}
	#message({ location, message, score }) {
		const estimate = this.layout.verbose && score !== void 0 ? ` (score ${score.toFixed(2)})` : "";
		return require_style.wrap(`    ${this.palette.bold(`${require_summary.placeOf(location)}:${location.column}`)}  `, message + estimate, 6);
	}
	#rest(entries) {
		const byRule = new Map();
		for (const entry of entries) {
			const key = `${entry.level} ${entry.rule.id}`;
			require_group.append(byRule, key, entry);
		}
		const rankOf = require_components.rankerOf(this.result.rules);
		const groups = [...byRule.values()].sort(([a], [b]) => rankOf(a.places[0]) - rankOf(b.places[0]));
		const turns = groups.flatMap((group) => group.map((entry, turn) => ({
			entry,
			turn
		})));
		turns.sort((a, b) => byLevel(a.entry, b.entry) || a.turn - b.turn);
		const listed = new Set(turns.slice(0, this.layout.rows).map(({ entry }) => entry));
		const lines = groups.flatMap((group) => {
			const places = group.reduce((sum, entry) => sum + entry.places.length, 0);
			const rows = group.filter((entry) => listed.has(entry)).map((entry) => this.#row(entry));
			return [titleLine(group[0], this.palette, places > 1 ? ` \u00d7${places}` : ""), ...rows];
		});
		return lines.length > 0 ? [
			"",
			this.palette.bold("Also"),
			...lines
		] : [];
	}
	#row({ places }) {
		const lead = `    ${require_summary.placeOf(places[0].location)}  `;
		const said = places[0].runs ? [...new Set(places.flatMap(({ runs }) => runs ?? []))] : [places[0].message];
		return (lead + this.palette.dim(require_style.fitted(beside(require_formats.folderOf(places[0].location.path), said), 100 - require_style.widthOf(lead)))).trimEnd();
	}
};
var ALL = Number.POSITIVE_INFINITY;
var EVERY_PLACE = {
	cards: ALL,
	entriesPerCard: ALL,
	placesPerEntry: ALL,
	framed: ALL,
	explained: ALL,
	rows: 0
};
var LEAST = {
	cards: 1,
	entriesPerCard: 2,
	placesPerEntry: 1,
	framed: 1,
	explained: 0,
	rows: 0
};
function layoutWithin(room, cards, heightOf) {
	const entries = cards.flatMap((card) => card.entries);
	const places = entries.reduce((sum, entry) => sum + entry.places.length, 0);
	if (places < room && heightOf(EVERY_PLACE) <= room) return EVERY_PLACE;
	const errors = entries.filter(({ level }) => level === "error").length;
	const wishes = [
		["rows", Math.min(errors - 1, 6)],
		["cards", 2],
		["entriesPerCard", errors],
		["framed", Math.min(errors, 3)],
		["rows", errors - 1],
		["explained", Math.min(errors, 1)],
		["cards", 3],
		["rows", 4],
		["entriesPerCard", 3],
		["cards", 4],
		["rows", entries.length],
		["cards", cards.length],
		["entriesPerCard", entries.length],
		["placesPerEntry", 3],
		["framed", entries.length],
		["explained", entries.length],
		["placesPerEntry", places]
	];
	let layout = LEAST;
	for (const [measure, most] of wishes) for (let amount = layout[measure] + 1; amount <= Math.min(most, room); amount++) {
		const wider = {
			...layout,
			[measure]: amount
		};
		if (heightOf(wider) > room) break;
		layout = wider;
	}
	return layout;
}
var text_exports = require_rolldown_runtime.__exportAll({ renderText: () => renderText });
var REPORT_LINES = 60;
var DETAILED_TARGETS = 3;
var MOST_CHANGES = 20;
var CHANGE_SIGNS = {
	added: "+",
	removed: "-",
	changed: "~"
};
var ANSWER_PAINTS = {
	"do-not-open": "error",
	review: "warning",
	"nothing-found": "passed"
};
function headline({ answer, reason }, palette) {
	return `${palette[ANSWER_PAINTS[answer]](`${require_verdict.ANSWER_PHRASES[answer]}:`)} ${palette.bold(`${reason}.`)}`;
}
function changeLines(result, most, { bold, dim }) {
	const { changes } = result;
	if (!changes) return [];
	if (changes.length === 0) return ["", require_summary.noChangeOf(result)];
	const lines = changes.slice(0, most).map(({ change, kind, name, detail, path }) => [
		`  ${CHANGE_SIGNS[change]} ${kind} ${name}`,
		detail,
		dim(require_formats.visible(path))
	].filter(Boolean).join("  "));
	const rest = changes.length > most ? [dim(`  and ${changes.length - most} more, which --verbose lists`)] : [];
	return [
		"",
		bold("Change in capabilities"),
		...lines,
		...rest
	];
}
function reportLines(result, room, options) {
	const { colour = false, verbose, showNotes } = options;
	const palette = require_style.paletteOf(colour);
	const withNotes = require_cards.listsNotes(result, options);
	const cards = require_cards.cardsOf(result, withNotes);
	const opening = [
		headline(result.verdict, palette),
		`${require_summary.targetOf(result)}: ${require_summary.countsOf(result)}`,
		...require_summary.overviewOf(result).flatMap(({ label, items }) => factLines(palette.dim(`  ${label.padEnd(10)}`), items, verbose)),
		...changeLines(result, verbose ? Number.POSITIVE_INFINITY : MOST_CHANGES, palette)
	];
	const grounds = [
		"",
		...result.notices,
		...require_summary.coverageOf(result, verbose ? void 0 : 100)
	];
	const linesOf = (layout) => {
		const hints = [...layout.cards === EVERY_PLACE.cards ? [] : ["--verbose gives every place and what to do."], ...withNotes || result.counts.note === 0 ? [] : [`--show-notes lists ${require_formats.counted(result.counts.note, "note")}.`]];
		return [
			...opening,
			...new CardWriter(result, layout, palette).lines(cards),
			...grounds,
			...hints.length > 0 ? [palette.dim(hints.join(" "))] : [],
			require_summary.closingLine(result, palette[result.passed ? "passed" : "error"])
		];
	};
	if (verbose || showNotes || cards.length === 0) return linesOf({
		...EVERY_PLACE,
		verbose
	});
	return linesOf(layoutWithin(room, cards, (layout) => require_style.heightOf(linesOf(layout))));
}
function severalLines(results, failures, options) {
	const palette = require_style.paletteOf(options.colour ?? false);
	const ordered = require_verdict.worstFirst(results);
	const isDetailed = (result, i) => !!options.verbose || !!options.showNotes || i < DETAILED_TARGETS || !result.passed || !!result.review;
	const detailed = ordered.filter(isDetailed);
	const rows = ordered.flatMap((result) => {
		const { answer, unread } = result.verdict;
		const lead = `  ${palette[ANSWER_PAINTS[answer]](require_verdict.ANSWER_WORDS[answer].padEnd(15))}${result.target}  `;
		return require_style.wrap(lead, require_summary.countsOf(result) + (unread.length > 0 ? `, ${unread.length} not read` : ""), 17);
	});
	return [
		headline(require_verdict.overallVerdict(results, failures), palette),
		...failures.map(({ target, message }) => `  ${palette.error("Not scanned:")} ${target} (${message})`),
		...rows,
		...detailed.flatMap((result) => [
			"",
			palette.dim("\u2500".repeat(40)),
			...reportLines(result, REPORT_LINES / Math.min(2, detailed.length), options)
		]),
		"",
		...detailed.length < ordered.length ? [palette.dim("--verbose gives a report on each target.")] : [],
		require_summary.totalsOf(results, failures)
	];
}
function renderText(results, failures, options) {
	const [only] = results;
	const lines = only && results.length + failures.length === 1 ? reportLines(only, REPORT_LINES, options) : severalLines(results, failures, options);
	return `${results.map(({ review }) => require_review_text.previewOf(review)).join("")}${lines.map(require_formats.inertLine).join("\n")}\n`;
}
Object.defineProperty(exports, "renderText", {
	enumerable: true,
	get: function() {
		return renderText;
	}
});
Object.defineProperty(exports, "text_exports", {
	enumerable: true,
	get: function() {
		return text_exports;
	}
});
