const require_formats = require("./part-formats.js");
var MARGIN = 400;
var MOST_EXCERPT_LINES = 3;
function bounds({ file: { text }, start, end }) {
	let from = Math.max(0, Math.min(start, text.length));
	let to = Math.max(from, Math.min(end, text.length));
	while (to > from && text[to - 1] === "\n") to--;
	while (from < to && text[from] === "\n") from++;
	if (from === text.length && text.endsWith("\n")) from = to = from - 1;
	return [from, to];
}
function locate(span) {
	const [from, to] = bounds(span);
	const { line, column } = span.file.positionAt(from);
	const end = span.file.positionAt(to);
	return {
		path: span.file.path,
		line,
		column,
		endLine: end.line,
		endColumn: end.column
	};
}
function spanAt({ path, line, column, endLine, endColumn }, repository) {
	const file = repository.peek(path);
	if (!file) return require_formats.pathSpan(path);
	const offsetOf = (wanted) => require_formats.partitionPoint(file.text.length, (at) => file.positionAt(at).line < wanted);
	return {
		file,
		start: offsetOf(line) + column - 1,
		end: offsetOf(endLine) + endColumn - 1
	};
}
function excerptOf(span) {
	const { text } = span.file;
	const [from, to] = bounds(span);
	const lines = [];
	if (span.end === 0 || span.file.isBinary) return lines;
	for (let at = from; lines.length === 0 || at < to && lines.length < MOST_EXCERPT_LINES;) {
		const before = text.slice(Math.max(0, at - MARGIN), at);
		const lead = before.slice(before.lastIndexOf("\n") + 1);
		const [rest = ""] = text.slice(at, at + MARGIN * 2).split("\n", 1);
		const end = lead.length + Math.min(rest.length, to - at);
		lines.push({
			line: span.file.positionAt(at).line,
			text: require_formats.detached(lead + rest),
			start: lead.length,
			end
		});
		if (rest.length === MARGIN * 2) break;
		at += rest.length + 1;
	}
	return lines;
}
Object.defineProperty(exports, "excerptOf", {
	enumerable: true,
	get: function() {
		return excerptOf;
	}
});
Object.defineProperty(exports, "locate", {
	enumerable: true,
	get: function() {
		return locate;
	}
});
Object.defineProperty(exports, "spanAt", {
	enumerable: true,
	get: function() {
		return spanAt;
	}
});
