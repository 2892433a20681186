let node_util = require("node:util");
const require_lazy = require("./part-lazy.js");
const require_formats = require("./part-formats.js");
function paletteOf(colour) {
	const paint = (code) => colour ? (text) => `\x1b[${code}m${text}\x1b[0m` : (text) => text;
	return {
		error: paint("1;31"),
		warning: paint("1;33"),
		note: paint("1;36"),
		passed: paint("1;32"),
		bold: paint("1"),
		dim: paint("2")
	};
}
var WIDE_SCRIPTS = [
	"Han",
	"Hiragana",
	"Katakana",
	"Hangul"
].map((name) => `\\p{Script=${name}}`).join("");
var wide = require_lazy.lazy(() => new RegExp(`[${WIDE_SCRIPTS}\\p{Emoji_Presentation}\\u3000-\\u303f\\uff01-\\uff60]`, "gu"));
function widthOf(painted) {
	const text = painted.includes("\x1B") ? (0, node_util.stripVTControlCharacters)(painted) : painted;
	if (!/[^ -~\u2502\u2026\u00d7\u2500]/.test(text)) return text.length;
	return [...text.replace(/\p{M}/gu, "").replace(wide(), "  ")].length;
}
function heightOf(lines) {
	return lines.reduce((rows, line) => rows + (Math.ceil(widthOf(line) / 100) || 1), 0);
}
function wrap(lead, text, indent = widthOf(lead)) {
	const lines = [];
	let [line, width, gap] = [
		lead,
		widthOf(lead),
		""
	];
	for (const word of text.split(" ")) {
		if (width > indent && width + gap.length + widthOf(word) > 100) {
			lines.push(line.trimEnd());
			[line, width, gap] = [
				" ".repeat(indent),
				indent,
				""
			];
		}
		[line, width, gap] = [
			line + gap + word,
			width + gap.length + widthOf(word),
			" "
		];
	}
	return [...lines, line.trimEnd()];
}
function clipped(text, room) {
	if (widthOf(text) <= room) return text;
	let [kept, width] = ["", 1];
	for (const character of text) {
		width += widthOf(character);
		if (width > room) break;
		kept += character;
	}
	return room > 0 ? `${kept}\u2026` : "";
}
function fitted(items, room) {
	const rest = (shown) => shown < items.length ? ` and ${items.length - shown} more` : "";
	let text = clipped(items[0] ?? "", room - rest(1).length);
	for (let i = 1; i < items.length; i++) {
		const [before = "", item = ""] = [items[i - 1], items[i]];
		const isSibling = require_formats.folderOf(item) !== "" && require_formats.folderOf(item) === require_formats.folderOf(before) && !item.includes(" ");
		const longer = `${text}, ${isSibling ? `\u2026/${require_formats.nameOf(item)}` : item}`;
		if (widthOf(longer + rest(i + 1)) > room) return text + rest(i);
		text = longer;
	}
	return text;
}
Object.defineProperty(exports, "clipped", {
	enumerable: true,
	get: function() {
		return clipped;
	}
});
Object.defineProperty(exports, "fitted", {
	enumerable: true,
	get: function() {
		return fitted;
	}
});
Object.defineProperty(exports, "heightOf", {
	enumerable: true,
	get: function() {
		return heightOf;
	}
});
Object.defineProperty(exports, "paletteOf", {
	enumerable: true,
	get: function() {
		return paletteOf;
	}
});
Object.defineProperty(exports, "widthOf", {
	enumerable: true,
	get: function() {
		return widthOf;
	}
});
Object.defineProperty(exports, "wrap", {
	enumerable: true,
	get: function() {
		return wrap;
	}
});
