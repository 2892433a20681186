const require_formats = require("./part-formats.js");
const require_group = require("./part-group.js");
const require_introduced = require("./part-introduced.js");
const require_config = require("./part-config.js");
const require_load = require("./part-load.js");
const require_manifest = require("./part-manifest.js");
var DRIFT_RULES = {
	commands: ["lock/unapproved-command", "lock/self-approved"],
	connections: ["lock/unapproved-connection", "lock/self-approved"],
	instructions: ["lock/changed-instructions"]
};
function filesOf({ before, now }) {
	if (!before || !now) return [];
	if (!("name" in before)) return before.sha256 === now.sha256 ? [] : [before];
	const changed = ("scripts" in before && "scripts" in now ? require_manifest.scriptDifferences(before, now) : []).flatMap((script) => (script.now && script.before) ?? []);
	const files = [...before.sha256 === now.sha256 ? [] : [{ path: before.path }], ...changed.map(({ path, part, sha256 }) => part ? { path } : {
		path,
		sha256
	})];
	return [...new Map(files.map((file) => [file.path, file])).values()];
}
var Pending = class {
	before;
	now;
	config;
	isSelected;
	signedConfig;
	items = [];
	gone = [];
	unselected = 0;
	#deciders = new Map();
	#differences;
	#accepted;
	#suppressed;
	constructor(before, now, config, isSelected, signedConfig) {
		this.before = before;
		this.now = now;
		this.config = config;
		this.isSelected = isSelected;
		this.signedConfig = signedConfig;
		const commented = new Set(now.suppressions.flatMap(({ findings }) => findings));
		const shown = now.findings.filter((finding) => !require_config.isAllowed(config, finding) && this.#levelOf(finding) !== "off");
		this.#accepted = shown.filter((finding) => !commented.has(finding));
		this.#suppressed = signedConfig ? shown.filter((finding) => commented.has(finding)) : [];
		this.#differences = require_manifest.allDifferences(before, require_manifest.entriesIn(now.manifest()));
		const open = new Set(this.#unknownAmong(this.#accepted, before.findings));
		this.#addEntries(open);
		for (const finding of open) this.#addFinding(finding, []);
		for (const finding of this.#unknownAmong(this.#suppressed, before.seal?.suppressed ?? [])) this.#addFinding(finding, ["A comment suppresses this, and the signature would cover the comment."]);
		if (signedConfig && signedConfig !== require_load.configDigest(config)) {
			const paths = config.files.map(({ file }) => file.path);
			const item = {
				sign: "~",
				title: `config ${paths.at(-1) ?? "(none)"}`,
				details: ["The signature would cover it."],
				findings: []
			};
			this.#add([config], ["config/untrusted-edit"], paths, {
				...item,
				files: paths.map((path) => ({ path })),
				isSecret: false
			});
		}
		const rank = ({ findings: [first] }) => require_formats.LEVELS.indexOf(first?.level ?? "note");
		this.items.sort((a, b) => rank(a) - rank(b));
		const present = new Set(this.#accepted.map(({ fingerprint }) => fingerprint));
		for (const { rule, path, fingerprint } of before.findings) if (!present.has(fingerprint) && isSelected([rule], [path])) this.gone.push(`${rule} in ${path}`);
	}
	after(choices) {
		const { before, config, signedConfig = "" } = this;
		const termsOf = (key, old = {}) => {
			const decider = this.#deciders.get(key);
			return decider === true ? {
				reason: old.reason,
				expires: old.expires
			} : decider && choices.get(decider);
		};
		const applied = (entries, differences) => {
			const result = new Set(entries);
			for (const difference of differences) {
				const terms = termsOf(difference, difference.before);
				if (terms && difference.before) result.delete(difference.before);
				if (terms && difference.now) result.add({
					...difference.now,
					...terms
				});
			}
			return [...result];
		};
		const recorded = (findings, entries) => {
			const old = new Map(entries.map((entry) => [entry.fingerprint, entry]));
			return [...findings.flatMap((finding) => {
				const entry = old.get(finding.fingerprint);
				const terms = termsOf(finding, entry);
				old.delete(finding.fingerprint);
				return terms ? {
					...require_introduced.lockedFinding(finding, this.now),
					...terms
				} : entry ?? [];
			}), ...[...old.values()].filter(({ rule, path }) => !this.isSelected([rule], [path]))];
		};
		return {
			commands: applied(before.commands, this.#differences.commands),
			connections: applied(before.connections, this.#differences.connections),
			instructions: applied(before.instructions, this.#differences.instructions),
			findings: recorded(this.#accepted, before.findings),
			signed: {
				config: termsOf(config) ? require_load.configDigest(config) : signedConfig,
				suppressed: recorded(this.#suppressed, before.seal?.suppressed ?? [])
			}
		};
	}
	#levelOf({ rule, location }) {
		return require_config.configuredLevel(this.config, rule, [location.path]) ?? require_formats.levelUnder(this.config.policy ?? "strict", rule);
	}
	#shown(finding) {
		return this.now.analysis.sanitiser.finding(finding, this.#levelOf(finding));
	}
	#unknownAmong(findings, entries) {
		const isKnown = require_introduced.acceptanceBy(entries, this.now);
		for (const finding of findings) if (isKnown(finding)) this.#deciders.set(finding, true);
		return findings.filter((finding) => !this.#deciders.has(finding));
	}
	#add(keys, rules, paths, item) {
		if (!this.isSelected([...rules, ...item.findings.map(({ ruleId }) => ruleId)], paths)) {
			this.unselected++;
			return;
		}
		this.items.push(item);
		for (const key of keys) this.#deciders.set(key, item);
	}
	#addFinding(finding, details) {
		const shown = this.#shown(finding);
		const item = {
			sign: "+",
			details,
			findings: [shown],
			files: [],
			isSecret: require_config.isSecret(shown.ruleId)
		};
		this.#add([finding], [], [shown.location.path], item);
	}
	#addEntries(open) {
		const { commands, connections } = this.now.manifest();
		const placed = new Map([...commands, ...connections].map((item) => [item.entry, item]));
		const mild = require_group.grouped(open, (finding) => this.#levelOf(finding) === "error" || require_config.isSecret(finding.rule.id) ? [] : finding.location.path);
		for (const section of [
			"commands",
			"connections",
			"instructions"
		]) for (const difference of this.#differences[section]) {
			const { before, now } = difference;
			if (!now) {
				if (!this.isSelected(["lock/stale-approval"], [before.path])) continue;
				this.gone.push(require_manifest.titleOf(before));
			}
			if (!now || require_manifest.isNarrower(difference)) {
				this.#deciders.set(difference, true);
				continue;
			}
			const place = placed.get(now);
			const own = (mild.get(now.path) ?? []).filter((finding) => place && require_introduced.concerns(finding, place) && open.delete(finding));
			const paths = [now, ..."scripts" in now ? now.scripts : []].map(({ path }) => path);
			this.#add([difference, ...own], DRIFT_RULES[section], paths, {
				sign: before ? "~" : "+",
				title: require_manifest.titleOf(now),
				details: require_manifest.detailsOf(now, before),
				findings: own.map((finding) => this.#shown(finding)),
				files: filesOf(difference),
				isSecret: false
			});
		}
	}
};
Object.defineProperty(exports, "Pending", {
	enumerable: true,
	get: function() {
		return Pending;
	}
});
