Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_dist = require("./part-dist.js");
const require_budget = require("./part-budget.js");
const require_formats = require("./part-formats.js");
const require_components = require("./part-components.js");
const require_vocabulary = require("./part-vocabulary.js");
const require_verdict = require("./part-verdict.js");
var record = require_dist.looseObject;
var text = require_dist.string();
var texts = require_dist.array(text);
var count = require_dist.pipe(require_dist.number(), require_dist.safeInteger(), require_dist.minValue(0));
var level = require_dist.picklist(require_formats.LEVELS);
var WORD = /^[a-z][a-z\d-]{0,60}$/;
function word() {
	return require_dist.custom((value) => typeof value === "string" && WORD.test(value), "Expected a word");
}
var location = record({
	path: text,
	line: count,
	column: count,
	endLine: count,
	endColumn: count
});
var steps = require_dist.array(record({
	location,
	message: text,
	recurs: require_dist.optional(require_dist.boolean())
}));
var declared = {
	location,
	name: text,
	agents: texts,
	digest: text
};
var finding = record({
	ruleId: text,
	level,
	message: text,
	location,
	excerpt: require_dist.array(record({
		line: count,
		before: text,
		marked: text,
		after: text
	})),
	related: steps,
	steps,
	fingerprint: text,
	score: require_dist.optional(require_dist.number())
});
var rule = record({
	id: text,
	level,
	title: text,
	why: text,
	fix: text,
	precision: require_dist.picklist([
		"medium",
		"high",
		"very-high"
	]),
	cwe: require_dist.array(count),
	owasp: texts
});
var startedPackage = record({
	registry: require_dist.picklist([
		"npm",
		"pypi",
		"image"
	]),
	name: text,
	version: require_dist.optional(text),
	pinned: require_dist.boolean()
});
var command = record({
	...declared,
	origin: word(),
	trigger: require_dist.picklist(require_vocabulary.TRIGGERS),
	command: text,
	scripts: require_dist.array(record({
		path: text,
		part: require_dist.optional(text),
		sha256: text,
		unread: require_dist.optional(require_dist.boolean())
	})),
	endsIn: require_dist.optional(text),
	packages: require_dist.optional(require_dist.array(startedPackage), []),
	hosts: texts,
	effects: require_dist.array(word()),
	reads: require_dist.optional(texts, []),
	sendsTo: require_dist.optional(texts, [])
});
var pointer = record({
	kind: require_dist.picklist(require_vocabulary.POINTER_KINDS),
	name: text,
	location,
	source: text,
	ref: require_dist.optional(text),
	folder: require_dist.optional(text),
	followed: require_dist.optional(record({
		answer: require_dist.picklist(require_formats.ANSWERS),
		passed: require_dist.boolean()
	})),
	problem: require_dist.optional(text)
});
var inventory = record({
	agents: require_dist.array(record({
		id: text,
		name: text
	})),
	loaded: require_dist.array(record({
		path: text,
		role: word(),
		agents: texts,
		bytes: count,
		sha256: require_dist.optional(text)
	})),
	plugins: require_dist.optional(texts, []),
	commands: require_dist.array(command),
	connections: require_dist.array(record({
		...declared,
		origin: require_dist.picklist(["mcp-server", "hook"]),
		url: text,
		host: require_dist.optional(text)
	})),
	permissions: require_dist.array(record({
		location,
		effect: text,
		agents: texts,
		summary: text
	})),
	unread: require_dist.optional(require_dist.array(record({
		path: text,
		unasked: require_dist.boolean(),
		reason: text
	}))),
	pointers: require_dist.optional(require_dist.array(pointer), [])
});
var change = record({
	change: require_dist.picklist([
		"added",
		"removed",
		"changed"
	]),
	kind: word(),
	path: text,
	name: text,
	detail: text
});
var review = record({
	status: require_dist.picklist([
		"finished",
		"unfinished",
		"dry-run"
	]),
	model: text,
	reviewed: require_dist.array(record({
		kind: word(),
		name: text,
		path: text,
		files: texts
	})),
	unreviewed: require_dist.array(record({
		path: text,
		reason: text
	})),
	requests: count,
	cached: count,
	tokens: count,
	tokensEstimated: require_dist.boolean(),
	preview: require_dist.optional(require_dist.object({
		instructions: text,
		prompts: texts
	}))
});
var result = record({
	target: text,
	commit: require_dist.optional(text),
	package: require_dist.optional(record({
		registry: require_dist.picklist(["npm", "pypi"]),
		name: text,
		version: text,
		file: text,
		digest: text
	})),
	verdict: require_dist.optional(record({
		answer: require_dist.picklist(require_formats.ANSWERS),
		reason: text
	})),
	policy: require_dist.picklist(require_formats.POLICY_NAMES),
	failOn: require_dist.picklist(require_formats.FAIL_ON_CHOICES),
	passed: require_dist.boolean(),
	counts: record({
		error: count,
		warning: count,
		note: count
	}),
	findings: require_dist.array(finding),
	omitted: require_dist.array(record({
		ruleId: text,
		level,
		count
	})),
	rules: require_dist.array(rule),
	inventory,
	coverage: record({
		filesRead: count,
		bytesRead: count,
		skipped: require_dist.array(record({
			reason: text,
			count,
			paths: texts
		}))
	}),
	notices: texts,
	changes: require_dist.optional(require_dist.array(change)),
	since: require_dist.optional(text),
	review: require_dist.optional(review)
});
var storedReport = record({
	shard: require_dist.optional(require_dist.pipe(record({
		index: count,
		count
	}), require_dist.check((shard) => shard.index >= 1 && shard.index <= shard.count, "Expected an index from 1 to the count"))),
	results: require_dist.array(result),
	failures: require_dist.array(record({
		target: text,
		message: text
	}))
});
var RAW_KEYS = new Set([
	"path",
	"paths",
	"files",
	"plugins",
	"endsIn",
	"preview"
]);
var NEEDS_ESCAPE = /[^ -~]|##/;
var FIRST_RELEASE_GAPS = /^input\/(?:unparseable|too-large|unreadable|not-analysed|link-outside)$/;
var FIRST_RELEASE_NOTICE = "agent-lint 0.1 made this result, and did not record packages, plugins or what is read.";
var NAMED_SHARDS = 10;
function escapeStrings(node, depth, isRaw) {
	if (depth > require_formats.LIMITS.nestingDepth) throw new require_formats.AgentLintError(require_formats.formatMessage(require_budget.pastLimit("nestingDepth"), String));
	for (const key of Object.keys(node)) {
		const value = node[key];
		const staysRaw = isRaw || RAW_KEYS.has(key);
		if (typeof value === "object" && value) escapeStrings(value, depth + 1, staysRaw);
		else if (typeof value === "string" && !staysRaw && NEEDS_ESCAPE.test(value)) node[key] = require_formats.visible(value);
	}
}
function inventoryOf({ inventory, findings, verdict }) {
	const gaps = findings.filter(({ ruleId }) => FIRST_RELEASE_GAPS.test(ruleId));
	const byPath = new Map(gaps.map(({ location: { path }, message }) => [path, {
		path,
		unasked: true,
		reason: message
	}]));
	const commands = verdict ? inventory.commands : inventory.commands.map((command) => ({
		endsIn: command.scripts.find(({ part }) => !part)?.path,
		...command
	}));
	return {
		...inventory,
		commands,
		unread: inventory.unread ?? [...byPath.values()]
	};
}
function resultOf(stored) {
	const { findings, omitted, rules, verdict: claimed } = stored;
	const described = new Set(rules.map(({ id }) => id));
	const stray = findings.find(({ ruleId }) => !described.has(ruleId));
	if (stray) throw new require_formats.AgentLintError(`it has a finding of ${stray.ruleId}, and does not describe that rule`);
	const counts = { ...stored.counts };
	for (const level of require_formats.LEVELS) {
		const items = [...findings.map((finding) => ({
			level: finding.level,
			count: 1
		})), ...omitted];
		counts[level] = Math.max(counts[level], items.reduce((sum, item) => sum + (item.level === level ? item.count : 0), 0));
	}
	const inventory = inventoryOf(stored);
	const grounds = {
		...stored,
		passed: stored.passed && require_formats.passes({
			...stored,
			counts,
			inventory
		}),
		counts,
		inventory,
		components: require_components.componentsOf({
			inventory,
			findings,
			rules
		}),
		notices: claimed ? stored.notices : [...stored.notices, FIRST_RELEASE_NOTICE]
	};
	const verdict = require_verdict.verdictOf(grounds);
	const isWorse = claimed && require_verdict.compareVerdicts(claimed, verdict) < 0;
	return {
		...grounds,
		verdict: isWorse ? {
			...verdict,
			answer: claimed.answer,
			reason: claimed.reason
		} : verdict
	};
}
function jsonOf(text) {
	try {
		return Object(JSON.parse(text));
	} catch {
		throw new require_formats.AgentLintError(text.trim() === "" ? "it is empty" : "it is not JSON, or was cut short");
	}
}
function parseReport(text) {
	const json = jsonOf(text);
	const { version, tool, results } = json;
	if (Object(tool).name !== require_formats.JSON_HEADER.tool.name || typeof version !== "number" || results === void 0) throw new require_formats.AgentLintError("it is not what \"agent-lint scan --format json\" writes");
	if (version !== require_formats.JSON_HEADER.version) throw new require_formats.AgentLintError(`it has version ${version}, and this release reads ${require_formats.JSON_HEADER.version}`);
	escapeStrings(json, 0, false);
	const parsed = require_dist.safeParse(storedReport, json, { abortEarly: true });
	if (parsed.success) return {
		...parsed.output,
		results: parsed.output.results.map(resultOf)
	};
	const [issue] = parsed.issues;
	throw new require_formats.AgentLintError(`${require_dist.getDotPath(issue)} is ${issue.input === void 0 ? "missing" : "not valid"}`);
}
function missingShards(shards) {
	return [...new Set(shards.map(({ count }) => count))].flatMap((count) => {
		const present = new Set(shards.flatMap((shard) => shard.count === count ? shard.index : []));
		const named = Array.from({ length: Math.min(count, present.size + NAMED_SHARDS) }, (_, i) => i + 1).filter((index) => !present.has(index)).map((index) => `${index}/${count}`);
		const missing = count - present.size;
		const message = `no report was given for ${require_formats.listed(missing > named.length ? [...named, "others"] : named, count)}`;
		return missing > 0 ? {
			target: `${missing} of ${require_formats.counted(count, "shard")}`,
			message
		} : [];
	});
}
exports.missingShards = missingShards;
exports.parseReport = parseReport;
