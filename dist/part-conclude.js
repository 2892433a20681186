const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_formats = require("./part-formats.js");
const require_findings = require("./part-findings.js");
const require_components = require("./part-components.js");
const require_places = require("./part-places.js");
const require_lazy = require("./part-lazy.js");
const require_verdict = require("./part-verdict.js");
var shortened = (name) => name.replace(/^~(?:\/[^/]{1,100}){2,20}(?=(?:\/[^/]{1,100}){2}$)/, "~/\u2026");
function recurrenceOf(first, rest) {
	const said = new Set(require_formats.quotedIn(first.message));
	const names = new Set(rest.flatMap(({ message }) => require_formats.quotedIn(message).findLast((one) => one && !said.has(one)) ?? []));
	const others = names.size > 0 ? require_formats.msg`, also for ${require_formats.listed([...new Set([...names].map(shortened))], 3)}` : "";
	return require_formats.msg`It recurs at ${require_formats.ownWords(require_formats.counted(rest.length, "more place"))}${others}.`;
}
function joined(group) {
	if (group.length === 1) return group[0];
	const weightOf = ({ score = 1, location }) => score - Number(require_places.isTestPath(location.path));
	const [first, ...rest] = group.map(({ finding }) => finding).sort((a, b) => weightOf(b) - weightOf(a));
	return {
		finding: {
			...first,
			message: require_formats.msg`${first.message} ${recurrenceOf(first, rest)}`,
			related: [...first.related, ...rest.map(({ location, message }) => ({
				location,
				message,
				recurs: true
			}))],
			fingerprint: `${require_findings.digestOf(...group.map((item) => item.finding.fingerprint))}:1`
		},
		level: "warning"
	};
}
function copyKeyOf({ message, excerpt, location }) {
	return JSON.stringify([message, excerpt.length > 0 ? excerpt.map(({ text }) => text.trim()) : require_formats.nameOf(location.path)]);
}
function folded(rated, inventory) {
	const isFoldable = ({ finding, level }) => level === "warning" && !require_components.PLAIN_RULES.includes(finding.rule.id);
	const components = require_lazy.lazy(() => new require_components.Components(inventory));
	const groups = new Map();
	for (const item of rated.filter(isFoldable).sort((a, b) => require_findings.compareLocations(a.finding.location, b.finding.location))) {
		const { rule, cause, matter } = item.finding;
		const { kind, path, name, commands } = components().ofFinding(item.finding);
		const keys = [`${rule.id} ${matter ?? `${commands[0]?.trigger ?? "request"} ${copyKeyOf(item.finding)}`}`];
		if (cause !== void 0) keys.push(JSON.stringify([
			rule.id,
			kind,
			path,
			name,
			cause
		]));
		const group = keys.map((key) => groups.get(key)).find(Boolean) ?? [];
		group.push(item);
		for (const key of keys) if (!groups.has(key)) groups.set(key, group);
	}
	const result = rated.filter((item) => !isFoldable(item));
	const size = require_formats.LIMITS.placesPerWarning;
	for (const group of new Set(groups.values())) for (let at = 0; at < group.length; at += size) result.push(joined(group.slice(at, at + size)));
	return result;
}
var conclude_exports = require_rolldown_runtime.__exportAll({ ruleInfo: () => ruleInfo });
function ruleInfo({ id, level, title, why, fix, precision, cwe, owasp }) {
	return {
		id,
		level,
		title,
		why,
		fix,
		precision,
		cwe,
		owasp
	};
}
function conclude(analysis, options) {
	const { policy = "strict", failOn = require_formats.POLICIES[policy].failOn } = options;
	let hiddenWarnings = 0;
	const rate = (rule, path, count = 1) => {
		const level = options.levelOf?.(rule, path, require_formats.levelUnder(policy, rule)) ?? require_formats.levelUnder(policy, rule);
		if (level !== "off" && (require_formats.isAtLeast(level, require_formats.POLICIES[policy].shows) || require_formats.isAtLeast(level, failOn))) return level;
		if (level === "warning") hiddenWarnings += count;
	};
	const rated = folded(analysis.findings.flatMap((finding) => {
		const level = rate(finding.rule, finding.location.path);
		return level ? [{
			finding,
			level
		}] : [];
	}), analysis.inventory);
	const shown = withinCaps(rated);
	const counts = {
		error: 0,
		warning: 0,
		note: 0
	};
	const omitted = new Map();
	const omit = (ruleId, level, count) => {
		const key = `${require_formats.LEVELS.indexOf(level)} ${ruleId}`;
		omitted.set(key, {
			ruleId,
			level,
			count: count + (omitted.get(key)?.count ?? 0)
		});
	};
	for (const item of rated) {
		counts[item.level]++;
		if (!shown.has(item)) omit(item.finding.rule.id, item.level, 1);
	}
	for (const { rule, path, count } of analysis.overflow) {
		const level = rate(rule, path, count);
		if (!level) continue;
		counts[level] += count;
		omit(rule.id, level, count);
	}
	const { sanitiser, inventory, coverage } = analysis;
	const ordered = [...shown].sort(compareRated);
	const findings = ordered.map(({ finding, level }) => ({
		...sanitiser.finding(finding, level),
		score: finding.score
	}));
	const rules = [...new Map(ordered.map(({ finding: { rule } }) => [rule.id, ruleInfo(rule)])).values()].sort((a, b) => require_formats.compareText(a.id, b.id));
	const grounds = {
		policy,
		failOn,
		passed: require_formats.passes({
			counts,
			failOn,
			inventory,
			review: options.review
		}),
		counts,
		findings,
		omitted: [...omitted].sort(([a], [b]) => require_formats.compareText(a, b)).map(([, omission]) => omission),
		rules,
		components: require_components.componentsOf({
			inventory,
			findings,
			rules
		}),
		inventory,
		coverage,
		notices: (options.notices ?? []).map((notice) => sanitiser.remark(notice)),
		changes: options.changes,
		since: options.since && sanitiser.remark(options.since),
		review: options.review
	};
	const verdict = require_verdict.verdictOf(grounds, hiddenWarnings);
	return {
		target: sanitiser.remark(options.target),
		commit: options.commit,
		package: options.package,
		verdict,
		...grounds
	};
}
function compareRated(a, b) {
	return require_formats.LEVELS.indexOf(a.level) - require_formats.LEVELS.indexOf(b.level) || require_findings.compareLocations(a.finding.location, b.finding.location) || require_formats.compareText(a.finding.rule.id, b.finding.rule.id);
}
function withinCaps(rated) {
	const tally = new Map();
	const next = (key) => tally.set(key, (tally.get(key) ?? 0) + 1).get(key);
	const ranked = rated.toSorted(compareRated).flatMap((item) => {
		const { rule, location } = item.finding;
		const inFile = next(`${rule.id} ${location.path}`);
		return inFile > require_formats.LIMITS.shownPerRuleAndFile ? [] : [{
			item,
			inFile,
			turn: next(`${inFile} ${rule.id}`)
		}];
	});
	ranked.sort((a, b) => require_formats.LEVELS.indexOf(a.item.level) - require_formats.LEVELS.indexOf(b.item.level) || a.inFile - b.inFile || a.turn - b.turn);
	return new Set(ranked.slice(0, require_formats.LIMITS.shownFindings).map(({ item }) => item));
}
Object.defineProperty(exports, "conclude", {
	enumerable: true,
	get: function() {
		return conclude;
	}
});
Object.defineProperty(exports, "conclude_exports", {
	enumerable: true,
	get: function() {
		return conclude_exports;
	}
});
