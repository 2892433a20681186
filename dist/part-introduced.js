const require_formats = require("./part-formats.js");
const require_findings = require("./part-findings.js");
const require_group = require("./part-group.js");
const require_lazy = require("./part-lazy.js");
const require_config = require("./part-config.js");
const require_comments = require("./part-comments.js");
const require_rules = require("./part-rules.js");
const require_lock = require("./part-lock.js");
const require_manifest = require("./part-manifest.js");
var UNSUPPRESSIBLE = new Set([
	"config/*",
	"lock/*",
	"review/*"
]);
var MOST_HINTS = 100;
var Suppressor = class {
	#names;
	#hints = 0;
	constructor(rules) {
		this.#names = require_config.namesOf(rules);
	}
	suppressionsIn(file, findings) {
		return require_comments.commentsIn(file).flatMap((comment) => {
			const { span, line, rules, isFenced } = comment;
			const onLine = findings.filter(({ location }) => location.line <= line && line <= location.endLine);
			const named = (name) => onLine.filter(({ rule }) => rule.id === name || require_config.wildcardOf(rule.id) === name);
			const unused = rules.filter((name) => named(name).length === 0);
			if (isFenced && unused.length === rules.length) return [];
			const defect = this.#defectOf(comment);
			return [{
				subject: {
					kind: "suppression",
					span,
					defect,
					unused
				},
				findings: defect ? [] : rules.flatMap(named)
			}];
		});
	}
	#defectOf({ rules, reason }) {
		if (rules.length === 0) return require_formats.msg`it names no rule`;
		if (reason === "") return require_formats.msg`it gives no reason after " -- "`;
		const unknown = rules.find((name) => !this.#names.includes(name));
		if (unknown !== void 0) {
			const hint = this.#hints++ < MOST_HINTS ? ` (${require_config.ruleHint(unknown, this.#names)})` : "";
			return require_formats.msg`there is no rule ${unknown}${require_formats.ownWords(hint)}`;
		}
		const reserved = rules.find((name) => UNSUPPRESSIBLE.has(require_config.wildcardOf(name)));
		return reserved === void 0 ? void 0 : require_formats.msg`a comment cannot switch off ${reserved}`;
	}
};
function findingsOn(subjects) {
	const dispatcher = new require_comments.Dispatcher([...require_rules.CONFIG_RULES, ...require_rules.LOCK_RULES], [], require_comments.VENDORS);
	for (const subject of subjects) dispatcher.dispatch(subject);
	return dispatcher.findings.findings();
}
function leftOutBy({ config, isIgnored }) {
	return (path, isFolder) => isIgnored(path, isFolder) || config.excludes(path, isFolder);
}
function suppressionsIn(paths, repository, analysis, config) {
	const findingsByPath = new Map(paths.map((path) => [path, []]));
	for (const finding of analysis.findings) findingsByPath.get(finding.location.path)?.push(finding);
	const suppressor = new Suppressor([...require_rules.RULES, ...config.customRules]);
	return [...findingsByPath].flatMap(([path, findings]) => {
		const file = repository.peek(path);
		return file ? suppressor.suppressionsIn(file, findings) : [];
	});
}
function isAboutUnread({ rule }) {
	return ["unread", "opaque-code"].includes(rule.on);
}
function pathsOf({ location, related }) {
	return [...new Set([location, ...related.map((step) => step.location)].map(({ path }) => path))];
}
function withFileDigests(finding, repository) {
	if (!isAboutUnread(finding)) return finding;
	const digests = pathsOf(finding).map((path) => require_comments.digestIfReadable(path, repository)).sort();
	return {
		...finding,
		evidence: new Map([...finding.evidence].map(([key, about]) => [require_findings.digestOf(key, digests), about]))
	};
}
async function inspect(repository, options) {
	const { config, paths, aliases, home, followers, prefilter, onProgress, isIgnored, readsComments } = options;
	const isLeftOut = leftOutBy(options);
	const watched = require_comments.watchForComments(repository.tree);
	const found = require_comments.sanitised(await require_comments.analyse(watched.tree, {
		paths,
		aliases,
		home,
		followers,
		prefilter,
		onProgress,
		extraRules: config.customRules,
		excludes: ({ path, kind }) => isLeftOut(path, kind === "folder")
	}));
	const analysis = {
		...found,
		findings: found.findings.map((finding) => withFileDigests(finding, repository))
	};
	const waysTo = (path) => analysis.routes.waysTo(path).map((way) => analysis.sanitiser.path(way));
	const suppressions = readsComments ? suppressionsIn([...watched.paths], repository, analysis, config) : [];
	return {
		repository,
		analysis,
		findings: [...analysis.findings, ...findingsOn(suppressions.map(({ subject }) => subject))],
		suppressions,
		manifest: require_lazy.lazy(() => require_manifest.manifestOf(analysis.inventory, repository, isIgnored, waysTo)),
		waysTo
	};
}
function lockedFinding(finding, { analysis: { sanitiser }, waysTo }) {
	const { location, rule, message, fingerprint, evidence } = finding;
	return {
		path: sanitiser.path(location.path),
		rule: rule.id,
		message: sanitiser.message(message),
		fingerprint,
		evidence: [...evidence.keys()].sort(),
		via: require_lock.viaOf(waysTo(location.path))
	};
}
function acceptanceBy(entries, { waysTo }) {
	const valid = entries.filter((entry) => !require_lock.hasExpired(entry));
	const byFingerprint = new Map(valid.map((entry) => [entry.fingerprint, entry]));
	const known = new Set(valid.flatMap(({ evidence = [] }) => evidence));
	return ({ fingerprint, evidence, location }) => {
		const entry = byFingerprint.get(fingerprint);
		if (!entry || require_lock.addedWays(entry, waysTo(location.path)).length > 0) return false;
		return [...evidence.keys()].every((digest) => known.has(digest));
	};
}
function overlap(a, b) {
	return a.path === b.path && a.line <= b.endLine && b.line <= a.endLine;
}
function concerns({ location, steps, evidence }, item) {
	return location.path === item.location.path && [...evidence.values()].some(({ server }) => server === item.entry.name) || [location, ...steps.map((step) => step.location)].some((place) => overlap(place, item.location));
}
function absentFrom(findings, before, now) {
	const isKnown = acceptanceBy(findings.map(({ fingerprint, evidence, location }) => {
		return {
			fingerprint,
			evidence: [...evidence.keys()],
			via: before.waysTo(location.path)
		};
	}), now);
	return (finding) => !isKnown(finding);
}
function dueAgain(before, now) {
	const { commands, connections } = require_manifest.compareApprovals(require_manifest.entriesIn(before.manifest()), require_manifest.entriesIn(now.manifest()));
	const changed = new Set([...commands, ...connections].map((item) => item.now));
	const placed = [...now.manifest().commands, ...now.manifest().connections];
	const byPath = require_group.grouped(placed, ({ entry, location }) => changed.has(entry) ? location.path : []);
	return (finding) => finding.rule.level === "warning" && (byPath.get(finding.location.path) ?? []).some((item) => concerns(finding, item));
}
Object.defineProperty(exports, "absentFrom", {
	enumerable: true,
	get: function() {
		return absentFrom;
	}
});
Object.defineProperty(exports, "acceptanceBy", {
	enumerable: true,
	get: function() {
		return acceptanceBy;
	}
});
Object.defineProperty(exports, "concerns", {
	enumerable: true,
	get: function() {
		return concerns;
	}
});
Object.defineProperty(exports, "dueAgain", {
	enumerable: true,
	get: function() {
		return dueAgain;
	}
});
Object.defineProperty(exports, "findingsOn", {
	enumerable: true,
	get: function() {
		return findingsOn;
	}
});
Object.defineProperty(exports, "inspect", {
	enumerable: true,
	get: function() {
		return inspect;
	}
});
Object.defineProperty(exports, "isAboutUnread", {
	enumerable: true,
	get: function() {
		return isAboutUnread;
	}
});
Object.defineProperty(exports, "leftOutBy", {
	enumerable: true,
	get: function() {
		return leftOutBy;
	}
});
Object.defineProperty(exports, "lockedFinding", {
	enumerable: true,
	get: function() {
		return lockedFinding;
	}
});
Object.defineProperty(exports, "pathsOf", {
	enumerable: true,
	get: function() {
		return pathsOf;
	}
});
