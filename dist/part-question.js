Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_folder = require("./part-folder.js");
const require_introduced = require("./part-introduced.js");
const require_verdict = require("./part-verdict2.js");
const require_approval_text = require("./part-approval-text.js");
const require_lock = require("./part-lock.js");
const require_pending = require("./part-pending.js");
function needsAnswer({ title, findings, isSecret }) {
	return title !== void 0 || !isSecret && findings.some(({ level }) => level !== "note");
}
async function askAbout(target, last, options) {
	const { config } = options;
	const before = await last.lock.parse();
	const now = await require_introduced.inspect(new require_folder.Repository(last.tree), {
		...options,
		isIgnored: () => false,
		readsComments: false
	});
	const manifest = {
		...now.manifest(),
		instructions: []
	};
	const pending = new require_pending.Pending(before ?? require_lock.EMPTY_LOCK, {
		...now,
		manifest: () => manifest
	}, config, () => true);
	const permissions = now.analysis.inventory.permissions.map(({ location, summary }) => `${location.path}: ${summary}`);
	const known = new Set(before?.permissions);
	const changes = [
		...permissions.filter((permission) => !known.has(permission)).map((permission) => `+ ${permission}`),
		...pending.items.filter(needsAnswer).toReversed().flatMap((item) => require_approval_text.itemLines(item)),
		...now.analysis.overflow.filter(({ rule }) => rule.level === "error").map(({ rule, path }) => `~ ${rule.id} has too many findings in ${now.analysis.sanitiser.path(path)} to compare`)
	];
	if (before && changes.length === 0) return void last.remember(true);
	return {
		result: require_verdict.concludeUnder(config, now.analysis, { target }),
		changes: before && changes,
		accept() {
			const approvals = pending.after(new Map(pending.items.map((item) => [item, {}])));
			last.lock.write({
				...approvals,
				version: 2,
				permissions
			});
			last.remember(true);
		}
	};
}
exports.askAbout = askAbout;
