Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_dist = require("./part-dist.js");
const require_stored_document = require("./part-stored-document.js");
var ADVICE = "restore it from git, or delete it and run \"agent-lint approve\"";
function record(entries) {
	return require_dist.object(entries, (issue) => issue.input === void 0 ? "is missing" : "must be an object");
}
var text = require_dist.string("must be text");
var sha256 = require_dist.pipe(text, require_dist.regex(/^[0-9a-f]{64}$/, "must be a SHA-256 hash"));
var texts = require_dist.optional(require_stored_document.listOf(text));
var terms = {
	reason: require_dist.optional(text),
	expires: require_dist.optional(require_dist.pipe(text, require_dist.isoDate("must be a date, as in 2030-01-31")))
};
var file = {
	path: text,
	part: require_dist.optional(text),
	sha256
};
var named = {
	path: text,
	origin: text,
	name: text
};
var approved = {
	via: texts,
	...terms
};
var findings = require_stored_document.listOf(record({
	path: text,
	rule: text,
	message: text,
	fingerprint: text,
	hosts: texts,
	evidence: texts,
	...approved
}));
var revision = require_dist.pipe(require_dist.number("must be a number"), require_dist.safeInteger("must be a whole number"));
var LOCK_SCHEMA = record({
	version: require_dist.picklist([1, 2], `must be 1 or 2`),
	commands: require_stored_document.listOf(record({
		...named,
		trigger: text,
		command: text,
		sha256,
		scripts: require_stored_document.listOf(record(file)),
		...approved
	})),
	connections: require_stored_document.listOf(record({
		...named,
		url: text,
		sha256,
		...approved
	})),
	instructions: require_stored_document.listOf(record({
		...file,
		...terms
	})),
	findings,
	permissions: texts,
	seal: require_dist.optional(record({
		project: text,
		revision,
		config: sha256,
		suppressed: findings
	}))
});
function parseLock(source, advice = ADVICE) {
	const document = new require_stored_document.StoredDocument(source, "json", `. The lock is damaged: ${advice}`);
	document.requireVersion(2);
	return document.validate(LOCK_SCHEMA);
}
exports.parseLock = parseLock;
