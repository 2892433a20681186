const require_group = require("./part-group.js");
const require_formats = require("./part-formats.js");
var NAMED_FILES = 20;
var KINDS = {
	settings: () => "the project's settings",
	hooks: (count) => `${require_formats.counted(count, "set")} of hooks`,
	instructions: () => "the project's instructions",
	server: (count) => require_formats.counted(count, "server"),
	plugin: (count) => require_formats.counted(count, "plugin"),
	skill: (count) => require_formats.counted(count, "skill")
};
function scopeOf({ reviewed }) {
	const parts = Object.entries(KINDS).flatMap(([kind, phrase]) => {
		const count = reviewed.filter((component) => component.kind === kind).length;
		return count > 0 ? [phrase(count)] : [];
	});
	const files = reviewed.reduce((sum, component) => sum + component.files.length, 0);
	return files > 0 ? `${require_formats.counted(files, "file")} of ${require_formats.listed(parts, parts.length)}` : "nothing";
}
function unreviewedLines({ unreviewed }) {
	const byReason = new Map();
	for (const { path, reason } of unreviewed) require_group.append(byReason, reason, require_formats.visible(path));
	return [...byReason].map(([reason, paths]) => `Not reviewed (${reason}): ${require_formats.listed(paths, NAMED_FILES)}`);
}
function reviewLines(review) {
	const { status, model, requests, cached, tokens, tokensEstimated } = review;
	const cost = [
		require_formats.counted(requests, "request"),
		`${tokensEstimated ? "about " : ""}${require_formats.counted(tokens, "token")}`,
		...cached > 0 ? [`${require_formats.counted(cached, "answer")} from the cache`] : []
	];
	return [`${status === "dry-run" ? `Dry run, nothing was sent: ${model} would review` : `${model} reviewed`} ${scopeOf(review)} (${cost.join(", ")}).`, ...unreviewedLines(review)];
}
function previewOf(review) {
	const { instructions = "", prompts = [] } = review?.preview ?? {};
	if (prompts.length === 0) return "";
	return `${[`--- Each request starts with these instructions ---\n${instructions}\n`, ...prompts.map((prompt, i) => `--- Request ${i + 1} of ${prompts.length} ---\n${prompt}`)].join("\n").split("\n").map((line) => require_formats.inertLine(require_formats.visible(line.replaceAll("	", "  ")))).join("\n")}\n`;
}
Object.defineProperty(exports, "previewOf", {
	enumerable: true,
	get: function() {
		return previewOf;
	}
});
Object.defineProperty(exports, "reviewLines", {
	enumerable: true,
	get: function() {
		return reviewLines;
	}
});
Object.defineProperty(exports, "unreviewedLines", {
	enumerable: true,
	get: function() {
		return unreviewedLines;
	}
});
