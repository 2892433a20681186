Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
const require_comments = require("./part-comments.js");
const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
const require_summary = require("./part-summary.js");
const require_scan = require("./part-scan.js");
const require_borrow = require("./part-borrow.js");
const require_lazy = require("./part-lazy.js");
const require_capabilities = require("./part-capabilities.js");
const require_manifest = require("./part-manifest.js");
var ORDER = [
	"added",
	"changed",
	"removed"
];
function collecting(descriptions) {
	const collector = require_comments.defineFollower({
		on: "instructions",
		follow({ origin, text }) {
			if (origin === "tool-description") descriptions.push({
				path: text.spanOf(0, 0).file.path,
				text: require_formats.detached(text.text)
			});
		}
	});
	return [...require_comments.FOLLOWERS, collector];
}
function versionOf({ tree }, found, descriptions) {
	const analysis = require_comments.sanitised(found);
	const waysTo = (path) => analysis.routes.waysTo(path).map((way) => analysis.sanitiser.path(way));
	const never = () => false;
	return {
		analysis,
		descriptions,
		manifest: require_lazy.lazy(() => require_manifest.manifestOf(analysis.inventory, new require_folder.Repository(tree), never, waysTo, never))
	};
}
function effectsOf({ commands }) {
	return commands.flatMap(({ location: { path }, name, effects, reads, sendsTo }) => [
		...effects.map((effect) => effect.replaceAll("-", " ")),
		...reads.map((what) => `reads ${what}`),
		...sendsTo.map((host) => `sends data to ${host}`)
	].map((detail) => ({
		kind: "effect",
		path,
		name,
		detail
	})));
}
function sentencesOnlyIn({ descriptions, analysis: { sanitiser } }, other) {
	const sentencesOf = ({ text }) => text.trim().split(/(?<=[.!?\n])\s/).map((part) => part.trim());
	const known = new Set(other.descriptions.flatMap(sentencesOf));
	return descriptions.flatMap((description) => {
		const own = sentencesOf(description).filter((sentence) => sentence && !known.has(sentence));
		const [path, detail] = [sanitiser.path(description.path), sanitiser.value(own.join(" "))];
		return own.length > 0 ? [{
			kind: "tool",
			path,
			name: "description",
			detail
		}] : [];
	});
}
function furtherChanges(before, now) {
	const compare = (itemsOf, keysOf, describe) => require_manifest.differences(itemsOf(before), itemsOf(now), keysOf, 1).map((item) => require_capabilities.rowOf(item, describe));
	return [
		...compare(({ analysis }) => effectsOf(analysis.inventory), ({ name, detail }) => [`${name} ${detail}`], (row) => row),
		...compare(({ analysis }) => analysis.inventory.pointers, (pointer) => [`${pointer.kind} ${pointer.name}`, `${pointer.source} ${pointer.folder} ${pointer.ref}`], (pointer) => ({
			kind: "source",
			path: pointer.location.path,
			name: pointer.name,
			detail: [
				pointer.source,
				pointer.folder,
				pointer.ref
			].filter(Boolean).join(" ")
		})),
		...compare(({ manifest }) => manifest().instructions, ({ path, sha256 }) => [path, sha256], ({ path }) => ({
			kind: "instructions",
			path,
			name: "",
			detail: ""
		}))
	];
}
var Comparison = class {
	target;
	since;
	anonymous;
	#descriptions = [];
	followers = collecting(this.#descriptions);
	constructor(target, since, anonymous) {
		this.target = target;
		this.since = since;
		this.anonymous = anonymous;
		if (since === "") throw new require_formats.AgentLintError("--since needs a version, a commit or a target");
	}
	async changesTo(opened, found, analyseOld) {
		const old = await this.#openOld();
		try {
			const descriptions = [];
			const before = versionOf(old, await analyseOld(old, { followers: collecting(descriptions) }), descriptions);
			const now = versionOf(opened, found, this.#descriptions);
			return {
				changes: [
					...[...require_capabilities.capabilityChanges(before, now), ...furtherChanges(before, now)].sort((a, b) => ORDER.indexOf(a.change) - ORDER.indexOf(b.change)),
					...sentencesOnlyIn(now, before).map((row) => ({
						change: "added",
						...row
					})),
					...sentencesOnlyIn(before, now).map((row) => ({
						change: "removed",
						...row
					}))
				],
				since: old.package ? require_comments.packageTarget(old.package) : require_summary.targetOf({
					target: old.name ?? this.since,
					commit: old.commit
				})
			};
		} finally {
			old.close?.();
		}
	}
	async #openOld() {
		const { target, since, anonymous } = this;
		const options = {
			...require_scan.AGENT_PATHS,
			anonymous
		};
		if (require_comments.isPackage(since) || require_scan.isRemote(since) || (0, node_fs.existsSync)(since)) return require_scan.openTarget(since, options);
		if (require_comments.isPackage(target)) return require_scan.openTarget(require_comments.packageTarget({
			...require_comments.parsePackage(target),
			version: since
		}), options);
		if (require_scan.isRemote(target)) return require_scan.openTarget(target, {
			...options,
			ref: since
		});
		return (0, node_fs.existsSync)(`${target}/.git`) ? require_borrow.borrowCommit(target, since) : require_scan.openTarget(since, options);
	}
};
exports.Comparison = Comparison;
