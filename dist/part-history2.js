const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_comments = require("./part-comments.js");
const require_history = require("./part-history.js");
const require_formats = require("./part-formats.js");
const require_config = require("./part-config.js");
var history_exports = require_rolldown_runtime.__exportAll({ searchHistory: () => searchHistory });
var CUT = "This clone is shallow, so secrets in the commits that it lacks were not looked for.";
function secretsIn(tree, paths) {
	return require_comments.analyse(tree, {
		paths,
		followers: require_comments.SECRET_FOLLOWERS
	});
}
function keyOf({ fingerprint }) {
	return fingerprint.split(":", 1)[0];
}
async function searchHistory(search) {
	const { history, location, present, sanitiser, isWanted, before } = search;
	const versions = new require_history.Versions(history, isWanted);
	const known = new Set(present.map(keyOf));
	const found = [];
	const overflow = [];
	const clean = new Set();
	const contentOf = ({ id, path }) => `${id} ${require_formats.nameOf(path)}`;
	let files = 0;
	for (const [commit, all] of versions.byCommit) {
		const unread = all.filter((version) => !clean.has(contentOf(version)));
		if (unread.length === 0) continue;
		files += unread.length;
		const analysis = await secretsIn(versions.treeOf(unread, location));
		if (analysis.secrets.size === 0) for (const version of unread) clean.add(contentOf(version));
		for (const secret of analysis.secrets) sanitiser.addSecret(secret);
		overflow.push(...analysis.overflow.filter(({ rule }) => require_config.isSecret(rule.id)));
		for (const finding of analysis.findings) {
			if (!require_config.isSecret(finding.rule.id) || known.size === known.add(keyOf(finding)).size) continue;
			const place = require_formats.msg`It is not in this file now, but commit ${commit.slice(0, 12)} still holds it.`;
			found.push({
				...finding,
				message: require_formats.msg`${finding.message} ${place}`
			});
		}
	}
	const paths = found.map((finding) => finding.location.path);
	const old = new Set(before && paths.length > 0 ? (await secretsIn(before(), paths)).findings.map(keyOf) : []);
	return {
		findings: found.filter((finding) => !old.has(keyOf(finding))),
		overflow,
		notices: versions.isCut ? [CUT] : [],
		extent: `Searched ${require_formats.counted(versions.commits, "commit")} for secrets, in ${require_formats.counted(files, "file version")}.`
	};
}
Object.defineProperty(exports, "history_exports", {
	enumerable: true,
	get: function() {
		return history_exports;
	}
});
Object.defineProperty(exports, "searchHistory", {
	enumerable: true,
	get: function() {
		return searchHistory;
	}
});
Object.defineProperty(exports, "secretsIn", {
	enumerable: true,
	get: function() {
		return secretsIn;
	}
});
