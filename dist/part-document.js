const require_formats = require("./part-formats.js");
const require_lines = require("./part-lines.js");
const require_libraries = require("./part-libraries.js");
let node_vm = require("node:vm");
const require_lazy = require("./part-lazy.js");
function layerOf(mapped, disguise) {
	return {
		text: mapped.text,
		spanOf: (start, end) => mapped.spanOf(start, end),
		disguiseOf: () => disguise
	};
}
function rewrite(source, edits) {
	if (edits.length === 0) return source;
	const pieces = [];
	const starts = [];
	let copied = 0;
	let length = 0;
	for (const { start, end, text } of edits) {
		pieces.push(source.text.slice(copied, start), text);
		starts.push(length + start - copied);
		length += start - copied + text.length;
		copied = end;
	}
	const lastEditAt = (offset) => require_formats.partitionPoint(starts.length, (i) => starts[i] <= offset) - 1;
	const sourceOf = (offset, side) => {
		const index = lastEditAt(side === "start" ? offset : offset - 1);
		const edit = edits[index];
		if (!edit) return offset;
		const past = offset - starts[index] - edit.text.length;
		return past < 0 ? edit[side] : edit.end + past;
	};
	return {
		text: pieces.join("") + source.text.slice(copied),
		spanOf: (start, end) => source.spanOf(sourceOf(start, "start"), sourceOf(end, "end")),
		disguiseOf(start, end) {
			const [from, to] = [sourceOf(start, "start"), sourceOf(end, "end")];
			const edit = edits.slice(Math.max(0, lastEditAt(start)), lastEditAt(end) + 1).find((each) => each.disguise && each.start < to && each.end > from);
			return source.disguiseOf(from, to) ?? edit?.disguise;
		}
	};
}
var ITEM = /\n {0,100}(?:- )?|[,[{]|[-?] /g;
function tooDeep(source, at) {
	const reason = `it nests more than ${require_formats.LIMITS.nestingDepth} levels deep`;
	return {
		kind: "too-deep",
		span: source.spanOf(at, at + 1),
		reason
	};
}
function tooLarge(source, reason) {
	return {
		kind: "too-large",
		span: source.spanOf(0, 0),
		reason
	};
}
function edited(source, edits) {
	return edits.length === 0 ? source : rewrite(layerOf(source), edits);
}
function cutToLimits(source, format) {
	const { text } = source;
	const { parsedChars, itemsPerFile } = require_formats.LIMITS;
	const crowdedAt = require_formats.endOfExcess(ITEM, text.slice(0, parsedChars), itemsPerFile);
	if (!crowdedAt && text.length <= parsedChars) return { source };
	const end = crowdedAt ? crowdedAt - 1 : parsedChars;
	const amount = crowdedAt ? `${itemsPerFile} lines and items` : `${parsedChars / require_formats.KB} KB`;
	return {
		source: require_formats.sliceText(source, 0, text.lastIndexOf("\n", end) + 1 || end),
		problem: tooLarge(source, `it has over ${amount} of ${format}`)
	};
}
function withoutPadding(source, padding) {
	const { text } = source;
	const edits = [];
	const drop = (start, end) => {
		const lastBreak = text.slice(start, end).lastIndexOf("\n");
		const isIndentation = start === 0 || text[start - 1] === "\n";
		if (lastBreak > 0) edits.push({
			start,
			end: start + lastBreak,
			text: ""
		});
		else if (lastBreak === -1 && end - start > 1 && !isIndentation) edits.push({
			start,
			end,
			text: " "
		});
	};
	let [from, to] = [0, 0];
	for (const [start, end] of padding) {
		if (start > to) {
			drop(from, to);
			from = start;
		}
		to = end;
		if (edits.length > require_formats.LIMITS.parsedChars) break;
	}
	drop(from, to);
	return edited(source, edits);
}
function allowedPart(source, format, paddingIn) {
	return source.text.length <= require_formats.LIMITS.itemsPerFile ? { source } : cutToLimits(withoutPadding(source, paddingIn(source.text)), format);
}
var ASSIGNMENT = /(?<![^\n\r])[^\S\n\r]*(?:export[^\S\n\r]+)?'?([\w.-]+)'?(?:\s*=|:\s)/g;
var SEPARATOR = /[\u2028\u2029](?=[^\S\n\r\u2028\u2029]*(?:export[ \t]+)?[\w.-]+(?:\s*=|:\s))/g;
var QUOTED = /(\s*)(?:"([^"\\]*(?:\\.[^"\\]*)*)"|'([^'\\]*(?:\\.[^'\\]*)*)'|`([^`\\]*(?:\\.[^`\\]*)*)`)/sy;
var PLAINLY_QUOTED = /(\s*)(?:"([^"]*)"|'([^']*)'|`([^`]*)`)/y;
var REST_OF_LINE = /([^\S\n\r]*)([^\n\r]*)/y;
var NEXT_LINE = /([^\S\n\r]\s*)([^\s#=][^\n\r=]*)(?![^\n\r])/y;
function quotedAt(lexer, text, at) {
	const [whole, blanks = "", double, single, backticked] = require_formats.lexAt(lexer, text, at) ?? [];
	if (!whole) return [];
	return [{
		value: double?.replaceAll("\\n", "\n").replaceAll("\\r", "\r") ?? single ?? backticked ?? "",
		start: at + blanks.length,
		end: at + whole.length
	}];
}
function bareAt(lexer, text, at) {
	const [, blanks = "", raw = ""] = require_formats.lexAt(lexer, text, at) ?? [];
	const comment = raw.search(/(?:^|[ \t])#/);
	const value = (comment === -1 ? raw : raw.slice(0, comment)).trimEnd();
	const start = at + blanks.length;
	return {
		value: require_lines.unquoted(value),
		start,
		end: start + value.length
	};
}
function readingsAt(text, at) {
	const quoted = [QUOTED, PLAINLY_QUOTED].flatMap((lexer) => quotedAt(lexer, text, at));
	const bare = bareAt(REST_OF_LINE, text, at);
	const endsLine = ({ end }) => bareAt(REST_OF_LINE, text, end).value === "";
	const readings = quoted[0] && endsLine(quoted[0]) ? quoted : [...quoted, bare];
	const next = readings.length === 1 && bare.start === bare.end ? bareAt(NEXT_LINE, text, at) : void 0;
	const all = next?.value ? [...readings, next] : readings;
	return all.filter(({ value }, index) => all.findIndex((other) => other.value === value) === index);
}
function entriesIn(source) {
	const { text } = source;
	const entries = [];
	for (const { 0: lead, 1: name = "", index } of require_formats.allMatches(ASSIGNMENT, text)) {
		const nameAt = index + lead.lastIndexOf(name);
		const key = {
			value: name,
			span: source.spanOf(nameAt, nameAt + name.length)
		};
		for (const { value, start, end } of readingsAt(text, index + lead.length)) entries.push({
			key,
			value: {
				type: "scalar",
				value,
				span: source.spanOf(start, end)
			}
		});
	}
	return entries;
}
function withoutCarriageReturns(source) {
	const breaks = require_formats.wholeSpan(source).file.decoded.hadOnlyCr ? /\n+/g : /\r+/g;
	return edited(source, Array.from(require_formats.allMatches(breaks, source.text), ({ 0: run, index }) => ({
		start: index,
		end: index + run.length,
		text: ""
	})));
}
function parseDotenv(source) {
	const lined = source.text.replace(SEPARATOR, "\n");
	const readings = [
		withoutCarriageReturns(source),
		lined === source.text ? source : {
			...source,
			text: lined
		},
		source
	];
	const entries = [...new Set(readings)].flatMap(entriesIn);
	return { root: {
		type: "map",
		span: require_formats.wholeSpan(source),
		entries
	} };
}
function disputedBreak(source, at) {
	const reason = `only some parsers end the line at U+${source.text.charCodeAt(at).toString(16).toUpperCase().padStart(4, "0")}`;
	return {
		kind: "ambiguous",
		span: source.spanOf(at, at + 1),
		reason
	};
}
var TOKEN$1 = /[[\]{},]|"[^"\\\n]*(?:\\.[^"\\\n]*)*|\/\/[^\n\r\u2028\u2029]*|\/\*/gs;
var JSON5_TOKEN = new RegExp(`${TOKEN$1.source}|'[^'\\\\\\n]*(?:\\\\.[^'\\\\\\n]*)*`, "gs");
var ODD_BREAK$1 = /[\r\u2028\u2029](?!\s{0,80}(?:\n|$))/;
function* tokensIn(text, token) {
	for (let match = require_formats.lexAt(token, text, 0), end = 0; match; match = require_formats.lexAt(token, text, end)) {
		const { 0: found, index: start } = match;
		end = start + found.length;
		if (found === "/*") end = (text.indexOf("*/", end) + 1 || text.length) + 1;
		else if (found[0] === "\"" || found[0] === "'") end++;
		yield {
			first: found.startsWith("//") ? "//" : found.charAt(0),
			start,
			end
		};
	}
}
function withinLimits(source, token) {
	const { text } = source;
	const isSmall = text.length <= require_formats.LIMITS.jsonItems && require_formats.matchesAtMost(/[[{]/g, text, require_formats.LIMITS.nestingDepth);
	const dropsComments = token === JSON5_TOKEN;
	if (isSmall && !dropsComments && !ODD_BREAK$1.test(text)) return { source };
	const edits = [];
	const closers = [];
	let problem;
	let [items, cutAt] = [0, -1];
	for (const { first, start, end } of tokensIn(text, token)) {
		if (dropsComments && first[0] === "/" && cutAt === -1) edits.push({
			start,
			end,
			text: " "
		});
		if (first === "//" && ODD_BREAK$1.exec(text.slice(end, end + 82))?.index === 0) {
			problem ??= disputedBreak(source, end);
			if (cutAt === -1) edits.push({
				start: end,
				end: end + 1,
				text: "\n"
			});
		} else if (first === "]" || first === "}") {
			closers.pop();
			if (cutAt === -1 || closers.length > require_formats.LIMITS.nestingDepth) continue;
			edits.push({
				start: cutAt,
				end,
				text: "0"
			});
			cutAt = -1;
		} else if (cutAt === -1 && ",[{".includes(first) && ++items > require_formats.LIMITS.jsonItems) {
			const rest = (first === "," ? "" : "0") + closers.reverse().join("");
			edits.push({
				start,
				end: text.length,
				text: rest
			});
			problem ??= tooLarge(source, `it has over ${require_formats.LIMITS.jsonItems} items of JSON`);
			break;
		} else if (first === "[" || first === "{") {
			if (closers.push(first === "[" ? "]" : "}") <= require_formats.LIMITS.nestingDepth || cutAt !== -1) continue;
			cutAt = start;
			problem ??= tooDeep(source, start);
		}
	}
	if (cutAt !== -1) edits.push({
		start: cutAt,
		end: text.length,
		text: ""
	});
	return {
		source: edited(source, edits),
		problem
	};
}
function parseJson(whole) {
	const { source, problem } = withinLimits(whole, TOKEN$1);
	const convert = (node) => {
		const span = source.spanOf(node.offset, node.offset + Math.max(0, node.length));
		if (node.type === "array") return {
			type: "list",
			span,
			items: (node.children ?? []).map(convert)
		};
		if (node.type !== "object") return {
			type: "scalar",
			span,
			value: node.value ?? null
		};
		return {
			type: "map",
			span,
			entries: (node.children ?? []).flatMap(({ children: [key, value] = [] }) => key && value ? [{
				key: {
					value: String(key.value),
					span: convert(key).span
				},
				value: convert(value)
			}] : [])
		};
	};
	const errors = [];
	const tree = require_libraries.jsonc().parseTree(source.text, errors, {
		allowTrailingComma: true,
		allowEmptyContent: true
	});
	const root = tree && convert(tree);
	const [error] = errors;
	if (problem || !error) return {
		root,
		problem
	};
	const reason = require_libraries.jsonc().printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&").toLowerCase();
	return {
		root,
		problem: {
			kind: "syntax",
			span: source.spanOf(error.offset, error.offset + error.length),
			reason
		}
	};
}
function parseJson5(whole) {
	const { source, problem } = withinLimits(whole, JSON5_TOKEN);
	const convert = (node) => {
		const span = source.spanOf(node.loc.start.offset, node.loc.end.offset);
		if (node.type === "Array") return {
			type: "list",
			span,
			items: node.elements.map((item) => convert(item.value))
		};
		if (node.type !== "Object") return {
			type: "scalar",
			span,
			value: "value" in node ? node.value : null
		};
		return {
			type: "map",
			span,
			entries: node.members.map(({ name, value }) => ({
				key: {
					value: name.type === "String" ? name.value : name.name,
					span: source.spanOf(name.loc.start.offset, name.loc.end.offset)
				},
				value: convert(value)
			}))
		};
	};
	if (source.text.trim() === "") return { root: void 0 };
	try {
		return {
			root: convert(require_libraries.momoa().parse(source.text, { mode: "json5" }).body),
			problem
		};
	} catch (error) {
		const at = error.offset ?? 0;
		const syntax = {
			kind: "syntax",
			span: source.spanOf(at, at + 1),
			reason: require_formats.reasonOf(error)
		};
		return {
			root: parseJson(source).root,
			problem: problem ?? syntax
		};
	}
}
var DeadlineError = class extends Error {};
var runner = require_lazy.lazy(() => ({
	script: new node_vm.Script("work()"),
	context: (0, node_vm.createContext)({})
}));
var UNGUARDED_CHARS = 8192;
function withDeadlineIfLong(text, work) {
	return text.length > UNGUARDED_CHARS ? withDeadline(work) : work();
}
function withDeadline(work, milliseconds = require_formats.LIMITS.parseMilliseconds) {
	const { script, context } = runner();
	context.work = work;
	try {
		return script.runInContext(context, { timeout: milliseconds });
	} catch (error) {
		if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
		throw new DeadlineError(`parsing took more than ${milliseconds / 1e3} s`);
	} finally {
		context.work = void 0;
	}
}
var Table = class Table {
	entries = [];
	#tables = new Map();
	#arrays = new Map();
	node(span) {
		return {
			type: "map",
			span,
			entries: this.entries
		};
	}
	descend(keys) {
		return keys.reduce((table, key) => table.#child(key), this);
	}
	appendToArray(key) {
		let items = this.#arrays.get(key.value);
		if (!items) {
			items = [];
			this.#arrays.set(key.value, items);
			this.entries.push({
				key,
				value: {
					type: "list",
					span: key.span,
					items
				}
			});
		}
		const table = new Table();
		items.push(table.node(key.span));
		this.#tables.set(key.value, table);
		return table;
	}
	#child(key) {
		let table = this.#tables.get(key.value);
		if (!table) {
			table = new Table();
			this.#tables.set(key.value, table);
			this.entries.push({
				key,
				value: table.node(key.span)
			});
		}
		return table;
	}
};
function convert(program, source) {
	const keysOf = ({ keys }) => {
		const located = keys.map((key) => ({
			value: key.type === "TOMLBare" ? key.name : key.value,
			span: source.spanOf(...key.range)
		}));
		return [located.slice(0, -1), located.at(-1)];
	};
	const fill = (table, pairs, depth) => {
		for (const pair of pairs) {
			const [parents, key] = keysOf(pair.key);
			table.descend(parents).entries.push({
				key,
				value: content(pair.value, depth + parents.length + 1)
			});
		}
		return table;
	};
	const content = (node, depth) => {
		if (depth > require_formats.LIMITS.nestingDepth * 2) throw new RangeError("it nests too deeply");
		const span = source.spanOf(...node.range);
		if (node.type === "TOMLInlineTable") return fill(new Table(), node.body, depth).node(span);
		if (node.type === "TOMLArray") return {
			type: "list",
			span,
			items: node.elements.map((e) => content(e, depth + 1))
		};
		return {
			type: "scalar",
			span,
			value: "datetime" in node ? node.datetime : node.value
		};
	};
	const root = new Table();
	for (const item of program.body[0].body) {
		if (item.type === "TOMLKeyValue") {
			fill(root, [item], 0);
			continue;
		}
		const [parents, key] = keysOf(item.key);
		const parent = root.descend(parents);
		fill(item.kind === "array" ? parent.appendToArray(key) : parent.descend([key]), item.body, parents.length);
	}
	return root.node(source.spanOf(0, source.text.length));
}
var RECOVERY_ATTEMPTS = 8;
var TOKEN = /"""[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*"{0,5}|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\x27{3}[^']*(?:'(?!'')[^']*)*'{0,5}|'[^'\n]*'?|(#[^\n\r]*|[ \t]+|\n)|[[\]{}.,=]/gs;
function* paddingIn$1(text) {
	for (const { 1: padding, index } of require_formats.allMatches(TOKEN, text)) if (padding) yield [index, index + padding.length];
}
function wholeStatements({ source, problem }, limit = Number.POSITIVE_INFINITY) {
	let [statement, depth, dots] = [
		0,
		0,
		0
	];
	const cut = (why) => ({
		source: require_formats.sliceText(source, 0, statement),
		problem: why
	});
	for (const { 0: token, index } of require_formats.allMatches(TOKEN, source.text)) {
		if (index >= limit) return cut(problem);
		if (token === "[" || token === "{") depth++;
		else if (token === "]" || token === "}") depth = Math.max(0, depth - 1);
		else if (token === "\n" && depth === 0) statement = index + 1;
		dots = "\n,=".includes(token) ? 0 : dots + Number(token === ".");
		if (depth + dots > require_formats.LIMITS.nestingDepth) return cut(problem ?? tooDeep(source, index));
		if (token.length > require_formats.LIMITS.tomlValueChars) return cut(problem ?? tooLarge(source, "it holds too long a value"));
	}
	return problem ? cut(problem) : { source };
}
function parseToml(whole) {
	const part = wholeStatements(allowedPart(whole, "TOML", paddingIn$1));
	const { source } = part;
	let { problem } = part;
	let { text } = source;
	for (let attempt = 0; attempt <= RECOVERY_ATTEMPTS; attempt++) try {
		return {
			root: withDeadlineIfLong(text, () => convert(require_libraries.toml().parseTOML(text, { tomlVersion: "1.1" }), source)),
			problem
		};
	} catch (error) {
		const at = error.index;
		if (at === void 0) return {
			root: void 0,
			problem: problem ?? tooLarge(source, require_formats.reasonOf(error))
		};
		problem ??= {
			kind: "syntax",
			span: source.spanOf(at, at + 1),
			reason: require_formats.reasonOf(error)
		};
		const start = text.lastIndexOf("\n", at - 1) + 1;
		const end = `${text}\n`.indexOf("\n", at);
		text = attempt < 7 ? text.slice(0, start) + " ".repeat(Math.max(0, end - start)) + text.slice(end) : wholeStatements({
			source: {
				...source,
				text
			},
			problem
		}, at).source.text;
	}
	return {
		root: void 0,
		problem
	};
}
var ODD_BREAK = /\r(?!\s{0,80}(?:\n|$))|[\x85\u2028\u2029](?=[ -]{0,200}["']?[\w<.-]{1,100}["']? {0,8}:\s)/g;
function* yamlTokens(text, from = 0) {
	const { Lexer, CST } = require_libraries.yaml();
	let [start, isScalar] = [from, false];
	for (const token of new Lexer().lex(text.slice(from))) {
		const type = isScalar ? "text" : CST.tokenType(token);
		isScalar = type === "scalar";
		if (type === "flow-error-end") yield {
			type,
			text: "",
			start
		};
		else if (!isScalar && type !== "doc-mode") {
			yield {
				type,
				text: token,
				start
			};
			start += token.length;
		}
	}
}
function isPadding({ type }) {
	return type === "space" || type === "newline" || type === "comment";
}
function bracketStep({ type }) {
	if (type === "flow-seq-start" || type === "flow-map-start") return 1;
	return type === "flow-seq-end" || type === "flow-map-end" ? -1 : 0;
}
function isUnclosedQuote({ type, text }) {
	if (type === "single-quoted-scalar") return !text.slice(1).replaceAll("''", "").endsWith("'");
	return type === "double-quoted-scalar" && !text.slice(1).replace(/\\./gs, "").endsWith("\"");
}
function nextBrokenValue(text, from) {
	let [depth, outermost] = [0, 0];
	for (const token of yamlTokens(text, from)) {
		if (depth === 0) outermost = token.start;
		if (token.type === "flow-error-end" || isUnclosedQuote(token)) return outermost;
		depth = Math.max(0, depth + bracketStep(token));
	}
}
function endOfValue(text, start) {
	let depth = 0;
	for (const token of yamlTokens(text, start)) {
		if (token.type === "flow-error-end" || isUnclosedQuote(token)) return void 0;
		depth += bracketStep(token);
		if (depth === 0) return token.start + token.text.length;
	}
}
function missingIndentation(text, most) {
	const edits = [];
	let added = 0;
	for (let start = nextBrokenValue(text, 0); start !== void 0;) {
		const end = endOfValue(text, start);
		if (end === void 0) break;
		const indentation = " ".repeat(start - text.lastIndexOf("\n", start));
		let lineStart = text.indexOf("\n", start) + 1;
		for (; lineStart > 0 && lineStart < end; lineStart = text.indexOf("\n", lineStart) + 1) {
			added += indentation.length;
			if (added > most) return edits;
			edits.push({
				start: lineStart,
				end: lineStart,
				text: indentation
			});
		}
		start = lineStart > 0 ? nextBrokenValue(text, lineStart) : void 0;
	}
	return edits;
}
var CHARS_PER_NODE = 100;
var OPENER = /[[{]|[-?](?!\w)/g;
var Converter = class {
	source;
	problem;
	#anchors = new Map();
	#size = 0;
	#aliasedSize = 0;
	constructor(source) {
		this.source = source;
	}
	convert(node, fallback, depth) {
		const span = node?.range ? this.source.spanOf(node.range[0], node.range[1]) : fallback;
		const empty = {
			type: "scalar",
			span,
			value: null
		};
		if (!node) return empty;
		if (depth > require_formats.LIMITS.nestingDepth) {
			this.problem ??= tooDeep(this.source, node.range?.[0] ?? 0);
			return empty;
		}
		if (require_libraries.yaml().isAlias(node)) return this.#resolve(node.source, span);
		const sizeBefore = this.#size++;
		const converted = this.#content(node, span, depth + 1);
		if (node.anchor) this.#anchors.set(node.anchor, {
			node: converted,
			size: this.#size - sizeBefore
		});
		return converted;
	}
	#content(node, span, depth) {
		const { isMap, isPair, isScalar, isSeq } = require_libraries.yaml();
		if (isMap(node)) return this.#map(node.items, span, depth);
		if (isSeq(node)) return {
			type: "list",
			span,
			items: node.items.map((item) => isPair(item) ? this.#map([item], span, depth) : this.convert(item, span, depth))
		};
		const value = isScalar(node) ? node.value : null;
		if (typeof value === "string") this.#size += Math.floor(value.length / CHARS_PER_NODE);
		return {
			type: "scalar",
			span,
			value: value === null || typeof value === "number" || typeof value === "boolean" ? value : String(value)
		};
	}
	#map(pairs, span, depth) {
		const own = [];
		const merged = new Map();
		for (const pair of pairs) {
			const keyNode = this.convert(pair.key, span, depth);
			const key = require_lines.textOf(keyNode) ?? {
				value: "",
				span: keyNode.span
			};
			const value = this.convert(pair.value, key.span, depth);
			if (key.value !== "<<") own.push({
				key,
				value
			});
			else for (const entry of require_lines.entriesOf(require_lines.itemsOf(value)).reverse()) merged.set(entry.key.value, entry);
		}
		for (const { key } of own) merged.delete(key.value);
		return {
			type: "map",
			span,
			entries: [...merged.values(), ...own]
		};
	}
	#resolve(name, span) {
		const anchor = this.#anchors.get(name);
		if (!anchor) return {
			type: "scalar",
			span,
			value: `*${name}`
		};
		this.#size += anchor.size;
		this.#aliasedSize += anchor.size;
		if (this.#aliasedSize <= require_formats.LIMITS.yamlAliasNodes) return anchor.node;
		this.problem ??= {
			kind: "too-large",
			span,
			reason: "its aliases expand too far"
		};
		return {
			type: "scalar",
			span,
			value: null
		};
	}
};
function deepNestingAt(text) {
	if (!/[[{]|[-?] [-?] /.test(text)) return void 0;
	if (require_formats.matchesAtMost(OPENER, text, require_formats.LIMITS.nestingDepth)) return void 0;
	let [brackets, markers] = [0, 0];
	for (const token of yamlTokens(text)) {
		brackets = Math.max(0, brackets + bracketStep(token));
		if (token.type === "seq-item-ind" || token.type === "explicit-key-ind") markers++;
		else if (token.type === "newline") markers = 0;
		if (brackets + markers > require_formats.LIMITS.nestingDepth) return token.start;
	}
}
function* paddingIn(text) {
	for (const token of yamlTokens(text)) {
		const { start, text: own } = token;
		if (isPadding(token)) yield [start, start + own.length];
		else for (const { 0: run, index } of own.matchAll(/\n\s{3,}/g)) {
			const second = run.indexOf("\n", 1);
			if (second !== -1) yield [start + index + second + 1, start + index + run.length];
		}
	}
}
function readable(whole) {
	const oddAt = whole.text.search(ODD_BREAK);
	const { source, problem } = allowedPart(oddAt === -1 ? whole : {
		text: whole.text.replace(ODD_BREAK, "\n"),
		spanOf: whole.spanOf
	}, "YAML", paddingIn);
	const deepAt = deepNestingAt(source.text);
	if (deepAt === void 0) return {
		source,
		problem: problem ?? (oddAt === -1 ? void 0 : disputedBreak(whole, oddAt))
	};
	return {
		source: require_formats.sliceText(source, 0, source.text.lastIndexOf("\n", deepAt) + 1),
		problem: tooDeep(source, deepAt)
	};
}
function parseStrictYaml(whole) {
	const span = require_formats.wholeSpan(whole);
	try {
		const { source, problem } = readable(whole);
		const { text } = source;
		const converter = new Converter(source);
		const options = {
			uniqueKeys: false,
			merge: false,
			prettyErrors: false,
			logLevel: "silent"
		};
		const documents = withDeadlineIfLong(text, () => require_libraries.yaml().parseAllDocuments(text, options));
		const roots = documents.flatMap(({ contents }) => contents ? [converter.convert(contents, span, 0)] : []);
		const root = roots.length > 1 ? {
			type: "map",
			span,
			entries: require_lines.entriesOf(roots)
		} : roots[0];
		const error = documents.find(({ errors }) => errors.length > 0)?.errors[0];
		const syntax = error && {
			kind: "syntax",
			span: source.spanOf(...error.pos),
			reason: require_formats.reasonOf(error)
		};
		return {
			root,
			documents: roots,
			problem: problem ?? converter.problem ?? syntax
		};
	} catch (error) {
		return {
			root: void 0,
			problem: {
				kind: "too-large",
				span: whole.spanOf(0, 0),
				reason: require_formats.reasonOf(error)
			}
		};
	}
}
function parseYaml(source) {
	const strict = parseStrictYaml(source);
	const edits = strict.problem?.kind === "syntax" ? missingIndentation(source.text, require_formats.LIMITS.parsedChars) : [];
	const indented = edits.length > 0 ? parseStrictYaml(edited(source, edits)) : void 0;
	return indented && !indented.problem ? indented : strict;
}
var PARSERS = {
	json: parseJson,
	json5: parseJson5,
	yaml: parseYaml,
	toml: parseToml,
	dotenv: parseDotenv
};
var FORMATS_BY_EXTENSION = new Map([
	["json", "json"],
	["jsonc", "json"],
	["json5", "json5"],
	["yaml", "yaml"],
	["yml", "yaml"],
	["toml", "toml"]
]);
function formatOf(path) {
	return FORMATS_BY_EXTENSION.get(require_formats.extensionOf(path));
}
function parsesOf(file) {
	return file.cached(parsesOf, () => ({}));
}
function parseFile(file, format) {
	const parsed = parsesOf(file);
	parsed[format] ??= PARSERS[format](require_formats.fileText(file));
	return parsed[format];
}
function causeOf({ kind }) {
	return kind === "too-large" ? "too-large" : "unparseable";
}
function wasParsed(file) {
	return Object.keys(parsesOf(file)).length > 0;
}
function blindSpotOf(file) {
	return Object.values(parsesOf(file)).find(({ problem }) => problem && problem.kind !== "syntax")?.problem;
}
Object.defineProperty(exports, "DeadlineError", {
	enumerable: true,
	get: function() {
		return DeadlineError;
	}
});
Object.defineProperty(exports, "ODD_BREAK", {
	enumerable: true,
	get: function() {
		return ODD_BREAK;
	}
});
Object.defineProperty(exports, "blindSpotOf", {
	enumerable: true,
	get: function() {
		return blindSpotOf;
	}
});
Object.defineProperty(exports, "causeOf", {
	enumerable: true,
	get: function() {
		return causeOf;
	}
});
Object.defineProperty(exports, "formatOf", {
	enumerable: true,
	get: function() {
		return formatOf;
	}
});
Object.defineProperty(exports, "isPadding", {
	enumerable: true,
	get: function() {
		return isPadding;
	}
});
Object.defineProperty(exports, "layerOf", {
	enumerable: true,
	get: function() {
		return layerOf;
	}
});
Object.defineProperty(exports, "parseFile", {
	enumerable: true,
	get: function() {
		return parseFile;
	}
});
Object.defineProperty(exports, "parseJson", {
	enumerable: true,
	get: function() {
		return parseJson;
	}
});
Object.defineProperty(exports, "parseJson5", {
	enumerable: true,
	get: function() {
		return parseJson5;
	}
});
Object.defineProperty(exports, "parseStrictYaml", {
	enumerable: true,
	get: function() {
		return parseStrictYaml;
	}
});
Object.defineProperty(exports, "parseYaml", {
	enumerable: true,
	get: function() {
		return parseYaml;
	}
});
Object.defineProperty(exports, "rewrite", {
	enumerable: true,
	get: function() {
		return rewrite;
	}
});
Object.defineProperty(exports, "tooLarge", {
	enumerable: true,
	get: function() {
		return tooLarge;
	}
});
Object.defineProperty(exports, "wasParsed", {
	enumerable: true,
	get: function() {
		return wasParsed;
	}
});
Object.defineProperty(exports, "withDeadline", {
	enumerable: true,
	get: function() {
		return withDeadline;
	}
});
Object.defineProperty(exports, "withDeadlineIfLong", {
	enumerable: true,
	get: function() {
		return withDeadlineIfLong;
	}
});
Object.defineProperty(exports, "yamlTokens", {
	enumerable: true,
	get: function() {
		return yamlTokens;
	}
});
