const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_formats = require("./part-formats.js");
const require_cards = require("./part-cards.js");
const require_components = require("./part-components.js");
const require_review_text = require("./part-review-text.js");
const require_summary = require("./part-summary.js");
const require_verdict = require("./part-verdict.js");
var github_exports = require_rolldown_runtime.__exportAll({ renderGithub: () => renderGithub });
var ANNOTATIONS_PER_LEVEL = 10;
function escapeData(text) {
	return text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A");
}
function escapeProperty(text) {
	return escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}
function annotationOf({ level, ruleId, message, location, steps, related }, fix) {
	const { path, line, endLine, column, endColumn } = location;
	const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : "";
	const properties = `file=${escapeProperty(require_formats.visible(path))},line=${line},endLine=${endLine}${columns}`;
	const body = escapeData([
		message,
		...[...steps, ...related].map((step) => `${require_summary.placeOf(step.location)}: ${step.message}`),
		require_formats.visible(fix)
	].join("\n"));
	return `::${level === "note" ? "notice" : level} ${properties},title=${escapeProperty(ruleId)}::${body}`;
}
function linesOf(result, detail, room) {
	const fixes = new Map(result.rules.map(({ id, fix }) => [id, fix]));
	const rankOf = require_components.rankerOf(result.rules);
	const listed = result.findings.filter(({ level }) => level !== "note" || require_cards.listsNotes(result, detail));
	const annotations = [];
	const rest = [];
	for (const finding of listed.sort((a, b) => rankOf(a) - rankOf(b))) {
		const { level, ruleId, location, message } = finding;
		if (room[level]-- > 0) annotations.push(annotationOf(finding, fixes.get(ruleId) ?? ""));
		else rest.push(`${level} ${ruleId} ${require_summary.placeOf(location)}: ${message}`);
	}
	const plain = [
		...rest.length > 0 ? [`${require_formats.counted(rest.length, "more finding")}, past the number of annotations that GitHub shows:`] : [],
		...rest,
		...(result.changes ?? []).map(({ change, kind, name, detail }) => `${change} ${kind} ${name} ${detail}`.trimEnd()),
		...result.notices,
		...require_summary.coverageOf(result),
		require_summary.closingLine(result)
	];
	return [...annotations, ...plain.map(require_formats.inertLine)];
}
function renderGithub(results, failures, detail) {
	const room = {
		error: ANNOTATIONS_PER_LEVEL,
		warning: ANNOTATIONS_PER_LEVEL,
		note: ANNOTATIONS_PER_LEVEL
	};
	const isLone = results.length + failures.length === 1;
	const lines = [
		require_verdict.verdictLine(require_verdict.overallVerdict(results, failures)),
		...failures.map(({ target, message }) => `Not scanned: ${target} (${message})`),
		...require_verdict.worstFirst(results).flatMap((result) => [...isLone ? [] : ["", require_formats.inertLine(`${require_summary.targetOf(result)}: ${require_verdict.verdictLine(result.verdict)}`)], ...linesOf(result, detail, room)]),
		...isLone ? [] : ["", require_summary.totalsOf(results, failures)]
	];
	return `${results.map(({ review }) => require_review_text.previewOf(review)).join("")}${lines.join("\n")}\n`;
}
Object.defineProperty(exports, "github_exports", {
	enumerable: true,
	get: function() {
		return github_exports;
	}
});
Object.defineProperty(exports, "renderGithub", {
	enumerable: true,
	get: function() {
		return renderGithub;
	}
});
