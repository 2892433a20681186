Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rules = require("./part-rules.js");
const require_formats = require("./part-formats.js");
const require_lines = require("./part-lines.js");
const require_bad_signature = require("./part-bad-signature.js");
const require_document = require("./part-document.js");
const require_frontmatter = require("./part-frontmatter.js");
const require_path_matcher = require("./part-path-matcher.js");
const require_config = require("./part-config.js");
const require_dist = require("./part-dist.js");
const require_stored_document = require("./part-stored-document.js");
function subject(on, valuesOf) {
	return {
		on,
		valuesOf
	};
}
function linesOf(origin) {
	return subject("execution", ({ command, line }) => (origin ?? command.origin) === command.origin ? [{
		value: line,
		span: command.span
	}] : []);
}
function packagesOf({ packages }) {
	return packages.map(({ name, span }) => ({
		value: name,
		span
	}));
}
var CUSTOM_SUBJECTS = {
	"server-name": subject("mcp-server", ({ name }) => [name]),
	"server-url": subject("mcp-server", (server) => [require_rules.urlOf(server) ?? []].flat()),
	"server-command": linesOf("mcp-server"),
	"server-package": subject("execution", (found) => found.command.origin === "mcp-server" ? packagesOf(found) : []),
	"hook-command": linesOf("hook"),
	"hook-url": subject("http-hook", ({ url }) => [url]),
	command: linesOf(),
	"command-host": subject("execution", ({ command, hosts }) => hosts.map((value) => ({
		value,
		span: command.span
	}))),
	package: subject("execution", packagesOf),
	variable: subject("environment", ({ name }) => [name])
};
var SUBJECT_NAMES = Object.keys(CUSTOM_SUBJECTS);
var MARKDOWN_EXTENSIONS = new Set([
	"md",
	"mdc",
	"mdx"
]);
function compiled(stored, field, error) {
	const source = stored[field];
	if (source === void 0) return void 0;
	const pattern = new require_rules.Pattern(source, { ignoreCase: stored["ignore-case"] });
	let matchesNothing;
	try {
		matchesNothing = require_document.withDeadline(() => pattern.test(""));
	} catch (cause) {
		throw error([field], `has a pattern that RE2 does not accept: ${require_formats.reasonOf(cause)}`);
	}
	if (matchesNothing && (stored.key ?? stored.subject) === void 0) throw error([field], "has a pattern that matches empty text");
	return pattern;
}
function dataOf(file) {
	if (MARKDOWN_EXTENSIONS.has(require_formats.extensionOf(file.path))) return require_frontmatter.frontmatterOf(file)?.data;
	const format = require_document.formatOf(file.path);
	const parsed = format && require_document.parseFile(file, format);
	if (parsed?.problem) throw new Error(parsed.problem.reason);
	return parsed?.root;
}
function entriesAt(nodes, key) {
	return require_lines.entriesOf(require_lines.itemsOf(nodes)).flatMap((entry) => {
		const name = key === "*" || key.startsWith("*.") ? "*" : entry.key.value;
		if (key === name) return [entry];
		return key.startsWith(`${name}.`) ? entriesAt([entry.value], key.slice(name.length + 1)) : [];
	});
}
function textFinder(pattern, unless) {
	return (file) => require_document.withDeadline(() => {
		const matches = pattern.findAll(file.text);
		const unexcused = matches.filter(({ text }) => !unless?.test(text));
		if (unexcused.length === 0 && matches.length === require_formats.LIMITS.matchesPerPattern) throw new Error("it has too many matches");
		return unexcused.map(({ start, end }) => ({
			file,
			start,
			end
		}));
	});
}
function keyFinder(key, tests) {
	return (file) => {
		const entries = entriesAt(require_lines.itemsOf(dataOf(file)), key);
		if (tests.length === 0 || entries.length === 0) return entries.map(require_lines.entrySpan);
		return passing(entries.flatMap(({ value }) => require_lines.textsOf(value)), tests).map(({ span }) => span);
	};
}
function passing(values, tests) {
	return values.length === 0 ? [] : require_document.withDeadline(() => values.filter(({ value }) => tests.every((test) => test(value))));
}
function valueTests(stored, error) {
	const { equals } = stored;
	const [pattern, unless] = [compiled(stored, "pattern", error), compiled(stored, "unless", error)];
	const fold = (text) => stored["ignore-case"] ? text.toLowerCase() : text;
	const tests = [];
	if (equals !== void 0) tests.push((value) => fold(value) === fold(String(equals)));
	if (pattern) tests.push((value) => pattern.test(value));
	if (unless) tests.push((value) => !unless.test(value));
	return tests;
}
function fileCheck(stored, configPaths, error) {
	const { key, equals, files } = stored;
	if (key === void 0 && equals !== void 0) throw error(["equals"], "needs a key or a subject for equals");
	const pattern = key === void 0 ? compiled(stored, "pattern", error) : void 0;
	if (key === void 0 && !pattern) throw error([], "needs a pattern, a key or a subject");
	const find = pattern ? textFinder(pattern, compiled(stored, "unless", error)) : keyFinder(key, valueTests(stored, error));
	testExamples(stored, find, error);
	const covers = files && require_path_matcher.pathMatcher(files);
	return {
		on: covers ? "text-file" : "agent-file",
		matchesIn(subject) {
			const { file } = subject;
			return [...configPaths, "agent-lint.lock"].includes(file.path) || file.isBinary || covers?.(file.path) === false ? [] : find(file).map((span) => ({ span }));
		}
	};
}
function subjectCheck(stored, { on, valuesOf }, error) {
	if (stored.key !== void 0) throw error(["key"], "cannot have both a key and a subject");
	const tests = valueTests(stored, error);
	if (tests.length === 0) throw error(["subject"], "needs a pattern, equals or unless for its subject");
	testExamples(stored, (file) => passing([{
		value: file.text,
		span: require_formats.startOf(file)
	}], tests).map(({ span }) => span), error);
	const covers = stored.files && require_path_matcher.pathMatcher(stored.files);
	return {
		on,
		matchesIn: (subject) => passing(valuesOf(subject).filter(({ span }) => covers?.(span.file.path) !== false), tests)
	};
}
function testExamples(stored, find, error) {
	for (const kind of ["flagged", "quiet"]) stored.examples[kind].forEach((example, index) => {
		const place = [
			"examples",
			kind,
			index
		];
		const { file, text } = typeof example === "string" ? {
			file: "example.yml",
			text: example
		} : example;
		let isFlagged;
		try {
			isFlagged = find(require_formats.SourceFile.of(file, text)).length > 0;
		} catch (cause) {
			throw error(place, `cannot read this example: ${require_formats.reasonOf(cause)}`);
		}
		if (isFlagged === (kind === "flagged")) return;
		throw error(place, isFlagged ? "flags this example, which is listed as quiet" : "does not flag this example");
	});
}
function compileCustomRule(stored, configPaths, error) {
	const { on, matchesIn } = stored.subject ? subjectCheck(stored, CUSTOM_SUBJECTS[stored.subject], error) : fileCheck(stored, configPaths, error);
	const message = require_formats.visible(stored.message.trim());
	return require_bad_signature.defineRule({
		id: stored.id,
		level: stored.level,
		title: message.replace(/\.$/, ""),
		why: "This is a rule of the repository's own config.",
		fix: require_formats.visible(stored.fix?.trim() ?? "Change the text, or ask whoever keeps the config."),
		precision: "high",
		cwe: [],
		owasp: [],
		examples: {
			flagged: [],
			quiet: []
		},
		on,
		check(subject, report) {
			for (const { span, value } of matchesIn(subject)) report({
				span,
				identity: value,
				message: value === void 0 ? require_formats.ownWords(message) : require_formats.msg`${require_formats.ownWords(message)} (${value})`
			});
		}
	});
}
var HOST = /^(?:\*\.)?[^\s/:*@]{1,253}$|^\[[0-9A-Fa-f:.]{2,45}\]$/;
var CUSTOM_ID = /^custom\/[a-z0-9][a-z0-9-]{0,63}$/;
var PUBLIC_KEY = /^(?:ssh|ecdsa|sk)-[a-z0-9@.-]{3,60} AAAA[A-Za-z0-9+/=]{40,4000}(?: [^\r\n]{0,200})?$/;
function oneOf(choices) {
	const message = `must be one of ${choices.join(", ")}`;
	return require_dist.pipe(require_dist.string(message), require_dist.toLowerCase(), require_dist.picklist(choices, message));
}
function filledListOf(item) {
	return require_dist.pipe(require_stored_document.listOf(item), require_dist.minLength(1, "must not be empty"));
}
var text = require_dist.pipe(require_dist.string("must be text; put it in quotes"), require_dist.minLength(1, "must not be empty"));
var pathPattern = require_dist.pipe(text, require_dist.check(require_path_matcher.isBounded, `may hold "**" at most ${require_formats.LIMITS.configGlobstars} times`));
var regex = require_dist.pipe(text, require_dist.maxLength(require_formats.LIMITS.patternChars, `may have at most ${require_formats.LIMITS.patternChars} characters`));
var level = require_dist.union([oneOf([...require_formats.LEVELS, "off"]), require_dist.literal(false)], `must be one of ${require_formats.LEVELS.join(", ")}, off`);
var levels = require_dist.pipe(require_stored_document.anyMapping, require_dist.record(require_dist.string(), level));
var example = require_dist.union([text, require_stored_document.mapping({
	file: text,
	text
})], "must be text, or a mapping with file and text");
var boundServer = require_dist.pipe(require_stored_document.mapping({
	name: text,
	package: require_dist.optional(text),
	url: require_dist.optional(require_dist.pipe(text, require_dist.regex(/^(?:http|ws)s?:\/\/[^/]/, "must be a URL, as in https://mcp.example.com/")))
}), require_dist.check((server) => (server.package ?? server.url) !== void 0, "needs a package or a url"));
var customRule = require_stored_document.mapping({
	id: require_dist.pipe(text, require_dist.regex(CUSTOM_ID, "must look like custom/my-rule")),
	level: require_dist.optional(oneOf(require_formats.LEVELS), "warning"),
	message: text,
	fix: require_dist.optional(text),
	files: require_dist.optional(filledListOf(pathPattern)),
	subject: require_dist.optional(oneOf(SUBJECT_NAMES)),
	key: require_dist.optional(text),
	equals: require_dist.optional(require_dist.union([
		require_dist.string(),
		require_dist.number(),
		require_dist.boolean()
	], "must be text, a number, true or false")),
	pattern: require_dist.optional(regex),
	unless: require_dist.optional(regex),
	"ignore-case": require_dist.optional(require_dist.boolean("must be true or false")),
	examples: require_stored_document.mapping({
		flagged: filledListOf(example),
		quiet: filledListOf(example)
	})
});
var CONFIG_SCHEMA = require_stored_document.mapping({
	$schema: require_dist.optional(text),
	version: require_dist.optional(require_dist.literal(1, `must be 1`)),
	extends: require_dist.nullish(require_dist.union([text, require_stored_document.listOf(text)], "must be a path, or a list of paths"), []),
	policy: require_dist.optional(oneOf(require_formats.POLICY_NAMES)),
	"fail-on": require_dist.optional(oneOf(require_formats.FAIL_ON_CHOICES)),
	rules: require_dist.nullish(levels, {}),
	exclude: require_dist.nullish(require_stored_document.listOf(pathPattern), []),
	overrides: require_dist.nullish(require_stored_document.listOf(require_stored_document.mapping({
		paths: filledListOf(pathPattern),
		rules: levels
	})), []),
	allow: require_dist.nullish(require_stored_document.mapping({
		hosts: require_dist.nullish(require_stored_document.listOf(require_dist.pipe(text, require_dist.regex(HOST, "must be a host name with no scheme, port or path"))), []),
		commands: require_dist.nullish(require_stored_document.listOf(text), []),
		servers: require_dist.nullish(require_stored_document.listOf(require_dist.lazy((entry) => typeof entry === "object" ? boundServer : text)), [])
	}), {}),
	"custom-rules": require_dist.nullish(require_stored_document.listOf(customRule), []),
	signers: require_dist.nullish(require_stored_document.listOf(require_dist.pipe(text, require_dist.regex(PUBLIC_KEY, "must be an SSH public key, as in a .pub file"))), [])
});
function layersOf(top) {
	const layers = [];
	const seen = new Set([top.key]);
	const visit = (source) => {
		const document = new require_stored_document.StoredDocument(source.file, "yaml");
		document.requireVersion(1);
		const stored = document.validate(CONFIG_SCHEMA);
		[stored.extends].flat().forEach((path, index) => {
			const error = (reason) => document.error(["extends", index], `cannot extend ${path}: ${reason}`);
			if (/^[a-z]{2,10}:/i.test(path)) throw error("it must be a file; nothing is fetched");
			let other;
			try {
				other = source.beside(path);
			} catch (cause) {
				throw error(require_formats.reasonOf(cause));
			}
			if (layers.some((layer) => layer.source.key === other.key)) return;
			if (seen.has(other.key)) throw error("the files extend each other in a circle");
			if (seen.add(other.key).size > require_formats.LIMITS.configFiles) throw error(`a config may have ${require_formats.LIMITS.configFiles} files`);
			visit(other);
		});
		layers.push({
			source,
			document,
			stored
		});
	};
	visit(top);
	return layers;
}
function customRulesOf(layers) {
	const ids = new Set();
	const paths = layers.map(({ source }) => source.tracked ?? source.file.path);
	return layers.flatMap(({ document, stored }) => stored["custom-rules"].map((rule, index) => {
		const error = (path, reason) => document.error([
			"custom-rules",
			index,
			...path
		], `${rule.id} ${reason}`);
		if (ids.size === ids.add(rule.id).size) throw error(["id"], "is defined twice");
		return compileCustomRule(rule, paths, error);
	}));
}
function layered(layers) {
	const levels = new Map();
	for (const layer of layers) {
		for (const name of levels.keys()) if (layer.has(require_config.wildcardOf(name))) levels.delete(name);
		for (const [name, level] of layer) levels.set(name, level);
	}
	return levels;
}
function parseConfig(source) {
	const layers = layersOf(source);
	const all = layers.map(({ stored }) => stored);
	const customRules = customRulesOf(layers);
	const names = [...require_config.namesOf([...require_rules.RULES, ...customRules]), "custom/*"];
	const levelsAt = (document, path, levels) => {
		const unknown = Object.keys(levels).find((name) => !names.includes(name));
		if (unknown !== void 0) throw document.error([...path, unknown], `there is no rule ${unknown}; ${require_config.ruleHint(unknown, names)}`);
		return new Map(Object.entries(levels).map(([name, level]) => [name, level || "off"]));
	};
	return {
		files: layers.map((layer) => layer.source),
		policy: all.findLast(({ policy }) => policy)?.policy,
		failOn: all.findLast((stored) => stored.policy ?? stored["fail-on"])?.["fail-on"],
		levels: layered(layers.map(({ document, stored }) => levelsAt(document, ["rules"], stored.rules))),
		overrides: layers.flatMap(({ document, stored }) => stored.overrides.map(({ paths, rules }, index) => ({
			matches: require_path_matcher.pathMatcher(paths),
			levels: levelsAt(document, [
				"overrides",
				index,
				"rules"
			], rules)
		}))),
		excludes: require_path_matcher.pathMatcher(all.flatMap(({ exclude }) => exclude)),
		allow: {
			hosts: all.flatMap(({ allow }) => allow.hosts).map((host) => host.toLowerCase()),
			commands: all.flatMap(({ allow }) => allow.commands).map((line) => line.trim()),
			servers: all.flatMap(({ allow }) => allow.servers)
		},
		customRules,
		signers: all.flatMap(({ signers }) => signers)
	};
}
exports.parseConfig = parseConfig;
