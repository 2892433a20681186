const require_lines = require("./part-lines.js");
const require_formats = require("./part-formats.js");
const require_document = require("./part-document.js");
var OPENING_FENCE = /^\s*(---[^\S\n\r]*(?:([A-Za-z]{1,20})[^\S\n\r]*)?)[\n\r]/;
var CLOSING_FENCES = [
	/(?<=[\n\r])---[^\S\n\r]*(?:[\n\r]|$)/g,
	/(?<=[\n\r])---/g,
	/---/g
];
var TOP_LEVEL_KEY = /^["']?([A-Za-z_][\w.-]{0,100})["']?[ \t]{0,80}:(?= |\t|$)/;
var STARTS_SOMETHING = [/(?:hooks|mcp.?servers)["']?[ \t]{0,80}:/i, /(?:command|url)["']?[ \t]{0,80}:/];
var [ANCHOR, ALIAS] = [/[\s[{,]&[^\s&]/, /[\s[{,]\*[^\s*.]/];
function fencedBlockOf(file) {
	const { text } = file;
	const [opening, fence = "", tag] = OPENING_FENCE.exec(text) ?? [];
	if (!opening) return void 0;
	const start = opening.length;
	const language = tag ? {
		value: tag,
		span: {
			file,
			start: start - 1 - fence.length,
			end: start - 1
		}
	} : void 0;
	for (const pattern of CLOSING_FENCES) {
		const closing = require_formats.lexAt(pattern, text, start);
		if (closing) return {
			source: require_formats.fileText(file, start, closing.index),
			language,
			bodyStart: pattern.lastIndex,
			isClosed: true
		};
	}
	return {
		source: require_formats.fileText(file, start),
		language,
		bodyStart: 0,
		isClosed: false
	};
}
function frontmatterOf(file) {
	return file.cached(findFrontmatter, () => findFrontmatter(file));
}
function findFrontmatter(file) {
	const block = fencedBlockOf(file);
	if (!block) return void 0;
	const { isClosed, ...fenced } = block;
	if (!isClosed && file.isWhole) {
		const { root, problem } = require_document.parseStrictYaml(fenced.source);
		if (problem?.kind === "syntax" || !problem && root?.type !== "map") return void 0;
	}
	const parsed = {
		...fenced,
		...parseBlock(fenced.source)
	};
	if (isClosed || file.isWhole) return parsed;
	return {
		...parsed,
		unread: require_document.tooLarge(fenced.source, "it does not end in the part that is parsed")
	};
}
function parseBlock(source) {
	const mapOf = (entries) => ({
		type: "map",
		span: require_formats.wholeSpan(source),
		entries
	});
	const { root, problem } = require_document.parseStrictYaml(source);
	if (problem?.kind !== "syntax") return {
		data: mapOf(require_lines.entriesOf(root)),
		problem,
		unread: problem
	};
	const fields = fieldsOf(source);
	let unread = fields.length > require_formats.LIMITS.looseFields ? require_document.tooLarge(source, `it is invalid, and has over ${require_formats.LIMITS.looseFields} fields`) : void 0;
	if ([
		ANCHOR,
		ALIAS,
		...STARTS_SOMETHING
	].every((sign) => sign.test(source.text))) unread ??= problem;
	return {
		data: mapOf(fields.flatMap((field, index) => {
			const alone = index < require_formats.LIMITS.looseFields ? require_document.parseYaml(field.source) : void 0;
			if (alone && !alone.problem) return require_lines.entriesOf(alone.root);
			if (!STARTS_SOMETHING.every((key) => key.test(field.source.text))) return field.name ? [literalEntry(field)] : [];
			unread ??= alone?.problem;
			return require_lines.entriesOf(alone?.root);
		})),
		problem,
		unread
	};
}
function fieldsOf(source) {
	const starts = [{
		name: "",
		start: 0
	}];
	for (const { text, start } of require_lines.linesOf(source.text)) {
		const name = TOP_LEVEL_KEY.exec(text)?.[1];
		if (name) starts.push({
			name,
			start
		});
	}
	return starts.map(({ name, start }, i) => ({
		name,
		source: require_formats.sliceText(source, start, starts[i + 1]?.start)
	}));
}
function literalEntry({ name, source }) {
	const raw = source.text.slice(source.text.indexOf(":") + 1).trim();
	const end = source.text.trimEnd().length;
	const value = {
		type: "scalar",
		value: require_lines.unquoted(raw),
		span: source.spanOf(end - raw.length, end)
	};
	return {
		key: {
			value: name,
			span: source.spanOf(0, name.length)
		},
		value
	};
}
Object.defineProperty(exports, "fencedBlockOf", {
	enumerable: true,
	get: function() {
		return fencedBlockOf;
	}
});
Object.defineProperty(exports, "frontmatterOf", {
	enumerable: true,
	get: function() {
		return frontmatterOf;
	}
});
Object.defineProperty(exports, "parseBlock", {
	enumerable: true,
	get: function() {
		return parseBlock;
	}
});
