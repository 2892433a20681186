function codeSpan(text) {
	const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
	const fence = "`".repeat(longestRun + 1);
	const padding = longestRun > 0 ? " " : "";
	return text.trim() === "" ? "" : fence + padding + text + padding + fence;
}
var PLAIN_WORD = /^["(]?(?:\d+\.\d+|[\p{L}\p{N}][\p{L}\p{N}'-]*)[")]?[.,:;]?$/u;
var WORD = /`[^`]{1,400}`[.,:;]?(?![^ ])|[^ ]+/g;
function quoted(text) {
	const stop = /\S[.,]$/.test(text) && !text.endsWith("..") ? text.slice(-1) : "";
	return codeSpan(text.slice(0, text.length - stop.length).replace(/^`([^`]+)`$/, "$1")) + stop;
}
function inertSentence(text) {
	const parts = [];
	for (const [word] of text.matchAll(WORD)) {
		const isPlain = PLAIN_WORD.test(word) && !/^\W?GH-\d/i.test(word);
		const last = parts.at(-1);
		if (last?.isPlain === isPlain) last.words.push(word);
		else parts.push({
			isPlain,
			words: [word]
		});
	}
	return parts.map(({ isPlain, words }) => isPlain ? words.join(" ") : quoted(words.join(" "))).join(" ");
}
function table(header, rows) {
	const cell = (text) => text.replace(/\\\|/g, "\\ |").replaceAll("|", "\\|");
	const line = (cells) => `| ${cells.map(cell).join(" | ")} |`;
	return [
		line(header),
		line(header.map(() => "---")),
		...rows.map(line)
	];
}
function codeSpans(items, most = items.length) {
	return items.slice(0, most).map(codeSpan).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
function bullets(sentences) {
	return sentences.map((sentence) => `- ${inertSentence(sentence)}`);
}
function folded(summary, lines) {
	return lines.length > 0 ? [
		"",
		`<details><summary>${summary}</summary>`,
		"",
		...lines,
		"",
		"</details>"
	] : [];
}
Object.defineProperty(exports, "bullets", {
	enumerable: true,
	get: function() {
		return bullets;
	}
});
Object.defineProperty(exports, "codeSpan", {
	enumerable: true,
	get: function() {
		return codeSpan;
	}
});
Object.defineProperty(exports, "codeSpans", {
	enumerable: true,
	get: function() {
		return codeSpans;
	}
});
Object.defineProperty(exports, "folded", {
	enumerable: true,
	get: function() {
		return folded;
	}
});
Object.defineProperty(exports, "inertSentence", {
	enumerable: true,
	get: function() {
		return inertSentence;
	}
});
Object.defineProperty(exports, "table", {
	enumerable: true,
	get: function() {
		return table;
	}
});
