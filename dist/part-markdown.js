const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_formats = require("./part-formats.js");
const require_cards = require("./part-cards.js");
const require_markdown_text = require("./part-markdown-text.js");
const require_summary = require("./part-summary.js");
const require_verdict = require("./part-verdict.js");
var markdown_exports = require_rolldown_runtime.__exportAll({ renderMarkdown: () => renderMarkdown });
var MOST_BYTES = 6e5;
var MOST_CHANGES = 200;
var OPEN_CARDS = 5;
var OPEN_PLACES = 3;
var MOST_ITEMS = 8;
function opening({ answer, reason }) {
	const why = require_markdown_text.inertSentence(`${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`);
	return [
		`## agent-lint: ${require_verdict.ANSWER_PHRASES[answer].toLowerCase()}`,
		"",
		why
	];
}
function changeTable(result) {
	const { changes = [] } = result;
	if (changes.length === 0) return [require_summary.noChangeOf(result)];
	const rows = changes.slice(0, MOST_CHANGES).map(({ change, kind, name, detail, path }) => [
		change,
		kind,
		require_markdown_text.codeSpan(name),
		require_markdown_text.codeSpan(detail),
		require_markdown_text.codeSpan(require_formats.visible(path))
	]);
	const rest = changes.length > MOST_CHANGES ? ["", `And ${changes.length - MOST_CHANGES} more.`] : [];
	return [...require_markdown_text.table([
		"Change",
		"Kind",
		"Name",
		"Detail",
		"File"
	], rows), ...rest];
}
var MarkdownWriter = class {
	detail;
	depth;
	#bytes = 0;
	constructor(detail, depth) {
		this.detail = detail;
		this.depth = depth;
	}
	get isFull() {
		return this.#bytes > MOST_BYTES;
	}
	kept(lines) {
		this.#bytes += Buffer.byteLength(lines.join("\n"));
		return this.isFull ? [] : lines;
	}
	target(result) {
		const { unread } = result.verdict;
		const advised = new Set();
		const lead = this.kept([
			"",
			`${require_summary.outcomeOf(result)}: ${require_summary.countsOf(result)} in ${require_markdown_text.codeSpan(require_summary.targetOf(result))} (${require_summary.thresholdOf(result)}).`,
			...unread.length > 0 ? ["", `**Not read:** ${this.#list(unread.map(require_formats.visible))}`] : [],
			...result.changes ? [
				...this.#heading("Change in capabilities"),
				"",
				...changeTable(result)
			] : []
		]);
		const cards = require_cards.cardsOf(result, require_cards.listsNotes(result, this.detail)).map((card) => this.isFull ? [] : this.#card(card, result, advised)).filter((card) => card.length > 0);
		const open = this.detail.verbose ? cards.length : OPEN_CARDS;
		return [
			...lead,
			...cards.slice(0, open).flat(),
			...require_markdown_text.folded(require_formats.counted(cards.length - open, "more component"), cards.slice(open).flat()),
			...this.isFull ? ["", "The rest is too long to list here. The other formats have all of it."] : [],
			"",
			"---",
			"",
			...require_markdown_text.bullets([...result.notices, ...require_summary.coverageOf(result)])
		];
	}
	#heading(text) {
		return ["", `${"#".repeat(this.depth)} ${text}`];
	}
	#list(items) {
		return require_markdown_text.codeSpans(items, this.detail.verbose ? items.length : MOST_ITEMS);
	}
	#card({ component, entries }, result, advised) {
		const { kind, name, path } = require_cards.headingOf(component);
		const start = require_cards.startOf(component, result);
		const facts = [...start ? [`- **Starts** ${require_markdown_text.inertSentence(start)}`] : [], ...require_cards.factsOf(component, this.detail.verbose).map(({ label, items }) => `- **${label}** ${this.#list(items)}`)];
		const title = [
			kind,
			require_markdown_text.codeSpan(name),
			path && `(${require_markdown_text.codeSpan(path)})`
		].filter(Boolean).join(" ");
		return [...this.kept([...this.#heading(title), ...facts.length > 0 ? ["", ...facts] : []]), ...entries.flatMap((entry) => this.kept(this.#entry(entry, advised.size < advised.add(entry.rule.id).size)))];
	}
	#entry({ level, rule, places }, isAdvised) {
		const open = this.detail.verbose ? places.length : OPEN_PLACES;
		const lines = places.map((place) => this.#place(place));
		return [
			"",
			`**${level}:** ${require_markdown_text.inertSentence(require_formats.visible(rule.title))} (${require_markdown_text.codeSpan(require_formats.visible(rule.id))})`,
			"",
			...lines.slice(0, open).flat(),
			...require_markdown_text.folded(require_formats.counted(places.length - open, "more place"), lines.slice(open).flat()),
			...isAdvised ? ["", `> ${require_markdown_text.inertSentence(require_formats.visible(`${rule.why} ${rule.fix}`))}`] : []
		];
	}
	#place({ location, message, steps, related, score }) {
		const estimate = this.detail.verbose && score !== void 0 ? ` (score ${score.toFixed(2)})` : "";
		return [`- ${require_markdown_text.codeSpan(require_summary.placeOf(location))}: ${require_markdown_text.inertSentence(message)}${estimate}`, ...[...steps, ...related].map((step) => `  - ${require_markdown_text.codeSpan(require_summary.placeOf(step.location))}: ${require_markdown_text.inertSentence(step.message)}`)];
	}
};
function severalLines(results, failures, detail) {
	const writer = new MarkdownWriter(detail, 4);
	const ordered = require_verdict.worstFirst(results);
	const rows = [...failures.map(({ target, message }) => [
		require_markdown_text.codeSpan(target),
		"Not scanned",
		"",
		require_markdown_text.inertSentence(message)
	]), ...ordered.map((result) => {
		const { answer, reason } = result.verdict;
		return [
			require_markdown_text.codeSpan(result.target),
			require_verdict.ANSWER_WORDS[answer],
			require_summary.countsOf(result),
			require_markdown_text.inertSentence(reason)
		];
	})];
	const overview = require_markdown_text.table([
		"Target",
		"Verdict",
		"Findings",
		"Why"
	], rows);
	writer.kept(overview);
	const isQuiet = ({ verdict, passed, changes, review, notices }) => verdict.answer === "nothing-found" && passed && !changes && !review && notices.length === 0;
	const details = ordered.flatMap((result) => {
		if (writer.isFull || isQuiet(result) && !require_cards.listsNotes(result, detail)) return [];
		return [
			"",
			`### ${require_markdown_text.codeSpan(result.target)}: ${require_verdict.ANSWER_PHRASES[result.verdict.answer].toLowerCase()}`,
			...writer.target(result)
		];
	});
	return [
		"",
		require_summary.totalsOf(results, failures),
		"",
		...overview,
		...details
	];
}
function renderMarkdown(results, failures, detail) {
	const [only] = results;
	const body = only && results.length + failures.length === 1 ? new MarkdownWriter(detail, 3).target(only) : severalLines(results, failures, detail);
	return `${[...opening(require_verdict.overallVerdict(results, failures)), ...body].join("\n")}\n`;
}
Object.defineProperty(exports, "markdown_exports", {
	enumerable: true,
	get: function() {
		return markdown_exports;
	}
});
Object.defineProperty(exports, "renderMarkdown", {
	enumerable: true,
	get: function() {
		return renderMarkdown;
	}
});
