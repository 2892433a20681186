Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
const require_lock = require("./part-lock.js");
const require_rules = require("./part-rules.js");
const require_findings = require("./part-findings.js");
const require_group = require("./part-group.js");
const require_introduced = require("./part-introduced.js");
const require_manifest = require("./part-manifest.js");
const require_place = require("./part-place.js");
const require_folder = require("./part-folder.js");
const require_comments = require("./part-comments.js");
const require_history = require("./part-history.js");
const require_tree = require("./part-tree.js");
const require_lazy = require("./part-lazy.js");
var TOKEN = /[A-Za-z0-9]+|\S/gu;
var BLANK_LINE = /\n[ \t\r]{0,200}\n/g;
function paragraphOf({ file, start, end }) {
	const from = Math.max(0, start - require_formats.LIMITS.passageChars);
	const last = [...file.text.slice(from, start).matchAll(BLANK_LINE)].at(-1);
	const after = file.text.slice(end, end + require_formats.LIMITS.passageChars);
	const next = after.search(BLANK_LINE);
	return {
		file,
		start: from + (last?.index ?? 0),
		end: end + (next === -1 ? after.length : next)
	};
}
var PassageFinder = class {
	repository;
	#found = new Map();
	#attempts = 0;
	constructor(repository) {
		this.repository = repository;
	}
	near(location, entries) {
		const span = require_place.spanAt(location, this.repository);
		const paragraph = paragraphOf(span);
		return {
			span,
			passages: [...new Set(entries.map(({ rule }) => rule))].flatMap((rule) => {
				const key = `${rule} ${paragraph.start} ${paragraph.end} ${location.path}`;
				const found = this.#found.get(key) ?? this.#search(paragraph, rule, entries);
				this.#found.set(key, found);
				return found;
			})
		};
	}
	#search({ file, start: from, end: to }, rule, entries) {
		const byDigest = new Map(entries.map((entry) => [entry.fingerprint.split(":", 1)[0], entry]));
		const tokens = [...file.text.slice(from, to).matchAll(TOKEN)];
		const passages = [];
		for (const [first, { index }] of tokens.entries()) for (const last of tokens.slice(first)) {
			const span = {
				file,
				start: from + index,
				end: from + last.index + last[0].length
			};
			if (span.end - span.start > require_formats.LIMITS.passageChars) break;
			if (++this.#attempts > require_formats.LIMITS.passageAttempts) return passages;
			const entry = byDigest.get(require_findings.fingerprintOf(rule, file.path, require_findings.contentOf(span)));
			if (entry) passages.push({
				...span,
				entry
			});
		}
		return passages;
	}
};
var OLD_ORIGINS = new Set("hook mcp-server setting task dev-container inline plugin skill-script git".split(" "));
function isOfOldKind(entry) {
	const { origin, path } = entry;
	if ("trigger" in entry && entry.trigger === "registration") return /(?:^|\/)\.[^/]{1,100}\/hooks\//.test(path);
	if (origin !== "skill-script") return OLD_ORIGINS.has(origin);
	return !/!\/|\.(?:ksh|fish|command|psm1|bat|cmd|pyw|rb|pl|php|lua|r|applescript|vbs|exs)$/i.test(path);
}
function definitionOf(entry) {
	return JSON.stringify(require_manifest.definitionKeys(entry));
}
function isUnasked({ trigger }) {
	return trigger !== "request" && trigger !== "registration";
}
function upgradeRunnables(lock, inspection, hashes, isAssumed) {
	const present = require_manifest.entriesIn(inspection.manifest()).commands;
	const byDefinition = require_group.grouped(present, definitionOf);
	const waysOf = ({ path }) => {
		const ways = inspection.waysTo(path);
		const hoisting = ways.filter((way) => path.endsWith(`/${way}`));
		for (const way of hoisting) hashes.lack(way, true);
		return require_lock.viaOf(isAssumed ? ways : ways.filter((way) => !hoisting.includes(way)));
	};
	const scriptsOf = (then) => {
		const [now = then] = byDefinition.get(definitionOf(then)) ?? [];
		const differences = require_manifest.scriptDifferences(then, now);
		if (differences.some(({ before }) => before && !hashes.isUnchanged(before.path))) return then.scripts;
		const unknown = differences.flatMap((item) => item.now && !hashes.isUnchanged(item.now.path) ? item.now : []);
		for (const { path } of unknown) hashes.lack(path, isUnasked(now));
		return isAssumed ? now.scripts : now.scripts.filter((script) => !unknown.includes(script));
	};
	const ofNewKinds = isAssumed ? present.filter((entry) => !isOfOldKind(entry)) : [];
	for (const entry of ofNewKinds) hashes.lack(entry.path, isUnasked(entry));
	return {
		commands: [...lock.commands.map((entry) => ({
			...entry,
			scripts: scriptsOf(entry),
			via: waysOf(entry)
		})), ...ofNewKinds],
		connections: lock.connections.map((entry) => ({
			...entry,
			via: waysOf(entry)
		})),
		instructions: lock.instructions
	};
}
function withOverlooked(approvals, inspection, hashes, gitRoot) {
	const committed = require_lazy.lazy(() => require_history.lastEdits(gitRoot, require_formats.LOCK_FILE, "HEAD", 1).map((id) => new require_folder.Repository(require_tree.commitTree(gitRoot, id))));
	const isAsCommitted = ({ path }) => committed().some((then) => require_comments.digestIfReadable(path, then) === require_comments.digestIfReadable(path, inspection.repository));
	const added = (entries, differences) => {
		const result = new Set(entries);
		for (const { before, now } of differences) {
			if (!now || ![
				{ path: "agent-lint.lock" },
				now,
				..."scripts" in now ? now.scripts : []
			].every(isAsCommitted)) continue;
			if ("scripts" in now && now.scripts.some(({ path }) => hashes.isUnchanged(path) === false)) continue;
			hashes.lack(now.path, true);
			if (before) result.delete(before);
			result.add(now);
		}
		return [...result];
	};
	const { commands, connections } = require_manifest.compareApprovals(approvals, require_manifest.entriesIn(inspection.manifest()));
	return {
		...approvals,
		commands: added(approvals.commands, commands),
		connections: added(approvals.connections, connections)
	};
}
var SHOWS_COMMAND = /^(?:hook\/project-hook|mcp\/project-command|command\/(?:automatic|inline))$/;
var STANDS_ALONE = /^(?:custom|config|rulefile|skill)\//;
var STANDS_FOR_FAMILY = /^(?:secret|unicode|yaml|input)\//;
var NEW_BLOCK = /\n {0,20}(?:[-*+|]|#{1,6}|\d{1,9}[.)]) /;
function kindOf(id) {
	if (SHOWS_COMMAND.test(id) || STANDS_ALONE.test(id)) return id;
	return STANDS_FOR_FAMILY.exec(id)?.[0] ?? "behaviour";
}
var FindingMatcher = class {
	inspection;
	hashes;
	#definitions;
	#commandsAt;
	#passages;
	constructor(lock, inspection, hashes) {
		this.inspection = inspection;
		this.hashes = hashes;
		this.#definitions = require_group.grouped(lock.commands, definitionOf);
		const commands = inspection.manifest().commands.filter(({ entry }) => isOfOldKind(entry));
		this.#commandsAt = require_group.grouped(commands, ({ entry }) => [entry, ...entry.scripts].map(({ path }) => path));
		this.#passages = new PassageFinder(inspection.repository);
	}
	match(entries, findings) {
		const byPath = require_group.grouped(entries, ({ path }) => path);
		const result = {
			certain: [],
			assumed: []
		};
		for (const finding of findings) {
			const unhashed = require_introduced.isAboutUnread(finding) ? this.#matchUnread(finding, byPath) : this.#match(finding, byPath.get(finding.location.path) ?? []);
			if (!unhashed) continue;
			for (const path of unhashed) this.hashes.lack(path, finding.rule.level === "error");
			const entry = require_introduced.lockedFinding(finding, this.inspection);
			result.assumed.push(entry);
			if (unhashed.length === 0) result.certain.push(entry);
		}
		return result;
	}
	#matchUnread(finding, byPath) {
		const { id } = finding.rule;
		const unhashed = [];
		for (const path of require_introduced.pathsOf(finding)) {
			const entries = (byPath.get(path) ?? []).filter(({ rule }) => /^(?:input|script)\//.test(rule));
			if (id === "input/link-to-credential" && !entries.some(({ rule }) => rule === id)) return void 0;
			const { target } = this.inspection.repository.entryAt(path) ?? {};
			const isSameLink = ({ rule, fingerprint }) => fingerprint === finding.fingerprint || fingerprint.startsWith(require_findings.fingerprintOf(rule, path, "", target));
			const isUnchanged = target === void 0 ? this.hashes.isUnchanged(path) : entries.some(isSameLink);
			if (isUnchanged === false || !isUnchanged && entries.length === 0) return void 0;
			if (!isUnchanged) unhashed.push(path);
		}
		return unhashed;
	}
	#match(finding, all) {
		const { rule, location, evidence, fingerprint } = finding;
		const { on, id } = rule;
		const isUnchanged = on === "execution" ? this.#isOfApprovedCommands(finding) : this.hashes.isUnchanged(location.path);
		const hosts = [...evidence.values()].flatMap((about) => about.hosts ?? []).map((host) => this.inspection.analysis.sanitiser.value(host));
		const hasSameHosts = (entry) => isUnchanged && on !== "execution" || (entry.hosts ? entry.hosts.every((host) => hosts.includes(host)) : isUnchanged || hosts.length === 0);
		const entries = all.filter((entry) => kindOf(entry.rule) === kindOf(id) && hasSameHosts(entry));
		const isExact = entries.some((entry) => entry.fingerprint === fingerprint);
		const canGrow = (on === "request" || on === "execution") && !SHOWS_COMMAND.test(id);
		if (isExact && !canGrow) return [];
		if (!(isUnchanged ?? on === "request") || !(isExact || this.#isInAcceptedPassage(finding, entries))) return void 0;
		return isUnchanged ? [] : [location.path];
	}
	#isOfApprovedCommands(finding) {
		const { path } = finding.location;
		const commands = (this.#commandsAt.get(path) ?? []).filter((item) => item.entry.path !== path || require_introduced.concerns(finding, item));
		const isApproved = ({ entry }) => (this.#definitions.get(definitionOf(entry)) ?? []).some((then) => (isUnasked(then) || !isUnasked(entry)) && !require_manifest.scriptDifferences(then, entry).some(({ before }) => before?.path === path));
		return commands.length > 0 ? commands.every(isApproved) : !!this.hashes.isUnchanged(path);
	}
	#isInAcceptedPassage({ location, related, rule }, entries) {
		return [location, ...related.map((step) => step.location)].some((place) => {
			if (place.path !== location.path || entries.length === 0) return false;
			const { span, passages } = this.#passages.near(place, entries);
			return passages.some(({ start, end, entry }) => {
				if (start < span.end && span.start < end) return true;
				const { level = "note" } = require_rules.RULES.find(({ id }) => id === entry.rule) ?? {};
				const between = span.file.text.slice(Math.min(end, span.end), Math.max(start, span.start) + 2);
				return entry.rule.startsWith("instructions/") && require_formats.isAtLeast(level, rule.level) && !NEW_BLOCK.test(between);
			});
		});
	}
};
var Hashes = class {
	repository;
	lacking = new Map();
	#stored;
	#matches = new Map();
	constructor({ instructions, commands }, repository) {
		this.repository = repository;
		const files = [...instructions, ...commands.flatMap(({ scripts }) => scripts)];
		this.#stored = require_group.grouped(files, ({ path, part }) => part === void 0 ? path : []);
	}
	isUnchanged(path) {
		const stored = this.#stored.get(path);
		if (stored && !this.#matches.has(path)) {
			const digest = require_comments.digestIfReadable(path, this.repository);
			this.#matches.set(path, stored.every(({ sha256 }) => sha256 === digest));
		}
		return this.#matches.get(path);
	}
	lack(path, isUnasked) {
		this.lacking.set(path, isUnasked || !!this.lacking.get(path));
	}
};
function upgrade(lock, inspection, gitRoot) {
	const hashes = new Hashes(lock, inspection.repository);
	const matcher = new FindingMatcher(lock, inspection, hashes);
	const commented = new Set(inspection.suppressions.flatMap(({ findings }) => findings));
	const findings = matcher.match(lock.findings, inspection.findings.filter((finding) => !commented.has(finding)));
	const seal = lock.seal && {
		...lock.seal,
		suppressed: matcher.match(lock.seal.suppressed, [...commented]).certain
	};
	const known = upgradeRunnables(lock, inspection, hashes, true);
	const assumed = gitRoot === void 0 ? known : withOverlooked(known, inspection, hashes, gitRoot);
	const paths = [...hashes.lacking.keys()].sort();
	const isUnasked = [...hashes.lacking.values()].includes(true);
	return {
		certain: {
			...upgradeRunnables(lock, inspection, hashes, false),
			version: 2,
			findings: findings.certain,
			seal
		},
		assumed: {
			...assumed,
			version: 2,
			findings: findings.assumed,
			seal
		},
		subjects: paths.length > 0 ? [{
			kind: "outdated-lock",
			span: require_formats.pathSpan(require_formats.LOCK_FILE),
			paths,
			isUnasked
		}] : []
	};
}
exports.upgrade = upgrade;
