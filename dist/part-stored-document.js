const require_dist = require("./part-dist.js");
const require_lines = require("./part-lines.js");
const require_formats = require("./part-formats.js");
const require_place = require("./part-place.js");
const require_document = require("./part-document.js");
function mapping(entries) {
	const keys = Object.keys(entries);
	const describe = (issue) => {
		if (issue.expected !== "never") return "is missing";
		const suggestion = require_formats.closest(String(issue.input), keys);
		return `is not a known key; ${suggestion ? `did you mean ${suggestion}?` : `the keys here are ${keys.join(", ")}`}`;
	};
	return require_dist.pipe(anyMapping, require_dist.strictObject(entries, describe));
}
var anyMapping = require_dist.custom((value) => typeof value === "object" && value !== null && !Array.isArray(value), "must be a mapping of keys to values");
var StoredDocument = class {
	file;
	advice;
	#root;
	constructor(file, format, advice = "") {
		this.file = file;
		this.advice = advice;
		const { root, problem } = require_document.parseFile(file, format);
		if (problem) throw this.#errorAt(problem.span, problem.reason + advice);
		this.#root = root;
	}
	requireVersion(newest) {
		const node = require_lines.get(this.#root, "version");
		if (node?.type !== "scalar" || typeof node.value !== "number" || node.value <= newest) return;
		throw this.#errorAt(node.span, `it has version ${node.value}, and this release reads up to ${newest}; upgrade agent-lint`);
	}
	validate(schema) {
		const result = require_dist.safeParse(schema, this.#plain(this.#root) ?? {}, { abortEarly: true });
		if (result.success) return result.output;
		const [{ path = [], message }] = result.issues;
		const keys = path.map((item) => item.key);
		const name = keys.map((key) => typeof key === "number" ? `[${key}]` : `.${key}`).join("");
		throw this.error(keys, `${name.slice(1) || "the file"} ${message}${this.advice}`);
	}
	error(path, reason) {
		let node = this.#root;
		let span = node?.span ?? require_formats.startOf(this.file);
		for (const key of path) {
			const entry = require_lines.entriesOf(node).find((candidate) => candidate.key.value === key);
			node = node?.type === "list" ? node.items[Number(key)] : entry?.value;
			span = entry?.key.span ?? node?.span ?? span;
		}
		return this.#errorAt(span, reason);
	}
	#errorAt(span, reason) {
		const { path, line, column } = require_place.locate(span);
		return new require_formats.AgentLintError(`${path}:${line}:${column}: ${reason}`);
	}
	#plain(node) {
		if (node?.type === "list") return node.items.map((item) => this.#plain(item));
		if (node?.type !== "map") return node?.value;
		const values = new Map();
		for (const { key, value } of node.entries) {
			if (values.has(key.value)) throw this.#errorAt(key.span, `${key.value} is given twice${this.advice}`);
			if (key.value in {} || key.value === "prototype") throw this.#errorAt(key.span, `${key.value} is not a known key`);
			values.set(key.value, this.#plain(value));
		}
		return Object.fromEntries(values);
	}
};
function listOf(item) {
	return require_dist.array(item, "must be a list");
}
Object.defineProperty(exports, "StoredDocument", {
	enumerable: true,
	get: function() {
		return StoredDocument;
	}
});
Object.defineProperty(exports, "anyMapping", {
	enumerable: true,
	get: function() {
		return anyMapping;
	}
});
Object.defineProperty(exports, "listOf", {
	enumerable: true,
	get: function() {
		return listOf;
	}
});
Object.defineProperty(exports, "mapping", {
	enumerable: true,
	get: function() {
		return mapping;
	}
});
