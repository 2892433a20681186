const require_formats = require("./part-formats.js");
const require_config = require("./part-config.js");
const require_introduced = require("./part-introduced.js");
const require_manifest = require("./part-manifest.js");
const require_place = require("./part-place.js");
const require_lock = require("./part-lock.js");
function nameOf({ origin, name }) {
	return require_formats.msg`${require_formats.ownWords(require_manifest.nounFor(origin))} "${name}"`;
}
function commandDrift(before, now) {
	if (!before) return { difference: require_formats.msg`The ${nameOf(now)} is new, and runs ${now.command}` };
	const related = require_manifest.scriptDifferences(before, now).flatMap((script) => script.now ? [{
		span: require_formats.pathSpan(script.now.path),
		message: require_formats.msg`not as it was approved`
	}] : []);
	return {
		difference: require_formats.msg`The ${nameOf(now)} is not as it was approved: ${require_manifest.commandChange(before, now)}`,
		related
	};
}
function connectionDrift(before, now) {
	if (!before) return { difference: require_formats.msg`The ${nameOf(now)} is new, and connects to ${now.url}` };
	return { difference: require_formats.msg`The ${nameOf(now)} is not as it was approved: ${require_manifest.connectionChange(before, now)}` };
}
function driftFrom(lock, manifest, repository, isReapproved) {
	const { commands, connections, instructions } = require_manifest.compareApprovals(lock, require_manifest.entriesIn(manifest));
	const placed = new Map([...manifest.commands, ...manifest.connections].map((item) => [item.entry, item]));
	const stale = (what, identity) => {
		return {
			kind: "stale-approval",
			span: require_formats.pathSpan(require_formats.LOCK_FILE),
			what,
			identity
		};
	};
	const subjectOf = (of, describe, item) => {
		if (!item.now) return stale(require_formats.msg`the ${nameOf(item.before)} in ${item.before.path}`, require_manifest.versionOf(item.before));
		const current = placed.get(item.now);
		return {
			kind: "drift",
			of,
			span: require_place.spanAt(current.location, repository),
			identity: require_manifest.versionOf(item.now),
			reapproved: isReapproved(current),
			...describe(item.before, item.now)
		};
	};
	return [
		...commands.map((item) => subjectOf("command", commandDrift, item)),
		...connections.map((item) => subjectOf("connection", connectionDrift, item)),
		...instructions.map(({ before, now }) => {
			if (!now) return stale(require_formats.msg`the instructions in ${before.path}`, before.path);
			const difference = !before ? require_formats.msg`These instructions are new` : before.sha256 === now.sha256 ? require_formats.msg`The approval of these instructions ended on ${before.expires ?? ""}` : require_formats.msg`These instructions have changed since they were approved`;
			return {
				kind: "drift",
				of: "instructions",
				span: require_formats.pathSpan(now.path),
				difference,
				identity: now.sha256
			};
		})
	];
}
function findingsOf(inspection, settings, isWhole) {
	const { lock, proposedLock, config } = settings;
	if (!lock) return [...inspection.findings];
	const proposed = new Set([...proposedLock?.commands ?? [], ...proposedLock?.connections ?? []].map(require_manifest.versionOf));
	const isAccepted = require_introduced.acceptanceBy(lock.findings, inspection);
	const errors = inspection.findings.filter((item) => item.rule.level === "error" && !require_config.isAllowed(config, item) && !isAccepted(item));
	const drift = driftFrom(lock, inspection.manifest(), inspection.repository, (item) => {
		if (!proposed.has(require_manifest.versionOf(item.entry))) return false;
		const scripts = new Set("scripts" in item.entry ? item.entry.scripts.map(({ path }) => path) : []);
		return !errors.some((finding) => require_introduced.concerns(finding, item) || scripts.has(finding.location.path));
	});
	return [...inspection.findings, ...require_introduced.findingsOn(drift.filter(({ kind }) => isWhole || kind === "drift"))];
}
function touches({ location, steps, related }, includes) {
	return includes(location.path) || [...steps, ...related].some((step) => includes(step.location.path));
}
function suppressedIn(inspection, { comments }) {
	const named = inspection.suppressions.flatMap(({ findings }) => findings);
	if (comments === "all") return new Set(named);
	return new Set(comments === "none" ? [] : named.filter(require_introduced.acceptanceBy(comments, inspection)));
}
function excuse(findings, inspection, settings) {
	const suppressed = suppressedIn(inspection, settings);
	const isAccepted = require_introduced.acceptanceBy(settings.lock?.findings ?? [], inspection);
	const unsuppressed = findings.filter((finding) => !suppressed.has(finding));
	const left = unsuppressed.filter((finding) => finding.rule.id.startsWith("lock/") || !isAccepted(finding));
	const clauses = [[findings.length - unsuppressed.length, "suppressed by comments"], [unsuppressed.length - left.length, "accepted in the lock"]].flatMap(([count, how]) => count > 0 ? [`${require_formats.counted(count, "finding")} ${how}`] : []);
	const ended = new Set(settings.lock?.findings.filter(require_lock.hasExpired).map(({ fingerprint }) => fingerprint));
	const due = left.filter(({ fingerprint }) => ended.has(fingerprint)).length;
	return {
		findings: left,
		notices: [...clauses.length > 0 ? [`Not shown: ${clauses.join(", ")}.`] : [], ...due > 0 ? [`The approval of ${require_formats.counted(due, "finding")} has expired.`] : []]
	};
}
Object.defineProperty(exports, "excuse", {
	enumerable: true,
	get: function() {
		return excuse;
	}
});
Object.defineProperty(exports, "findingsOf", {
	enumerable: true,
	get: function() {
		return findingsOf;
	}
});
Object.defineProperty(exports, "suppressedIn", {
	enumerable: true,
	get: function() {
		return suppressedIn;
	}
});
Object.defineProperty(exports, "touches", {
	enumerable: true,
	get: function() {
		return touches;
	}
});
