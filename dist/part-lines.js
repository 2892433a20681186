function each(nodes) {
	if (!nodes) return [];
	return "type" in nodes ? [nodes] : nodes;
}
function entriesOf(nodes) {
	const entries = [];
	for (const node of each(nodes)) if (node.type === "map") for (const entry of node.entries) entries.push(entry);
	return entries;
}
function itemsOf(nodes) {
	return each(nodes).flatMap((node) => node.type === "list" ? node.items : [node]);
}
function selectEntries(nodes, path) {
	const found = [];
	for (const node of each(nodes)) collectEntries(node, path, found);
	return found;
}
function collectEntries(node, path, found) {
	if (node.type !== "map") return;
	const wildcard = path === "*" || path.startsWith("*.");
	for (const entry of node.entries) {
		const key = wildcard ? "*" : entry.key.value;
		if (path === key) found.push(entry);
		else if (path[key.length] === "." && path.startsWith(key)) collectEntries(entry.value, path.slice(key.length + 1), found);
	}
}
function select(nodes, path) {
	return selectEntries(nodes, path).map((entry) => entry.value);
}
function get(nodes, path) {
	return selectEntries(nodes, path).at(-1)?.value;
}
function textOf(node) {
	return node?.type === "scalar" && node.value !== null ? {
		value: String(node.value),
		span: node.span
	} : void 0;
}
function textsOf(nodes) {
	return itemsOf(nodes).flatMap((node) => textOf(node) ?? []);
}
var TRUE_WORDS = new Set([
	"true",
	"yes",
	"on",
	"1"
]);
var FALSE_WORDS = new Set([
	"false",
	"no",
	"off",
	"0"
]);
function flagOf(node) {
	const word = textOf(node)?.value.trim().toLowerCase() ?? "";
	if (TRUE_WORDS.has(word)) return true;
	return FALSE_WORDS.has(word) ? false : void 0;
}
function descendants(root) {
	const found = new Set(each(root));
	for (const node of found) if (node.type === "map") for (const entry of node.entries) found.add(entry.value);
	else if (node.type === "list") for (const item of node.items) found.add(item);
	return [...found];
}
function entrySpan({ key, value }) {
	return value.type === "scalar" && value.span.start >= key.span.start ? {
		...key.span,
		end: Math.max(key.span.end, value.span.end)
	} : key.span;
}
function* linesOf(text) {
	for (let start = 0; start < text.length;) {
		const lineBreak = text.indexOf("\n", start);
		const end = lineBreak === -1 ? text.length : lineBreak;
		yield {
			text: text.slice(start, end),
			start
		};
		start = end + 1;
	}
}
function unquoted(text) {
	return text.length > 1 && `"'`.includes(text.charAt(0)) && text.endsWith(text.charAt(0)) ? text.slice(1, -1) : text;
}
Object.defineProperty(exports, "descendants", {
	enumerable: true,
	get: function() {
		return descendants;
	}
});
Object.defineProperty(exports, "entriesOf", {
	enumerable: true,
	get: function() {
		return entriesOf;
	}
});
Object.defineProperty(exports, "entrySpan", {
	enumerable: true,
	get: function() {
		return entrySpan;
	}
});
Object.defineProperty(exports, "flagOf", {
	enumerable: true,
	get: function() {
		return flagOf;
	}
});
Object.defineProperty(exports, "get", {
	enumerable: true,
	get: function() {
		return get;
	}
});
Object.defineProperty(exports, "itemsOf", {
	enumerable: true,
	get: function() {
		return itemsOf;
	}
});
Object.defineProperty(exports, "linesOf", {
	enumerable: true,
	get: function() {
		return linesOf;
	}
});
Object.defineProperty(exports, "select", {
	enumerable: true,
	get: function() {
		return select;
	}
});
Object.defineProperty(exports, "selectEntries", {
	enumerable: true,
	get: function() {
		return selectEntries;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
Object.defineProperty(exports, "textsOf", {
	enumerable: true,
	get: function() {
		return textsOf;
	}
});
Object.defineProperty(exports, "unquoted", {
	enumerable: true,
	get: function() {
		return unquoted;
	}
});
