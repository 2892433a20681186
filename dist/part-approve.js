Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_checkout = require("./part-checkout.js");
const require_ignored = require("./part-ignored.js");
const require_introduced = require("./part-introduced.js");
const require_settings = require("./part-settings.js");
const require_workspace = require("./part-workspace.js");
const require_config = require("./part-config.js");
const require_load = require("./part-load.js");
const require_atomic = require("./part-atomic.js");
const require_libesm = require("./part-libesm.js");
const require_folder = require("./part-folder.js");
const require_history = require("./part-history.js");
const require_history$1 = require("./part-history2.js");
const require_lock = require("./part-lock.js");
const require_pending = require("./part-pending.js");
const require_rules = require("./part-rules.js");
const require_upgrade = require("./part-upgrade.js");
var LINE_CHARS = 2e3;
function approvedVersion({ path, sha256 }, { root }, location) {
	const [from] = sha256 ? ["HEAD"] : require_history.lastEdits(root, require_formats.LOCK_FILE, "HEAD", 1);
	const tips = from ? require_history.lastEdits(root, path, from, sha256 ? require_formats.LIMITS.diffVersions : 1) : [];
	if (tips.length === 0) return void 0;
	const versions = new require_history.Versions({
		repository: root,
		revisions: ["--no-walk"],
		tips
	}, (version) => version.path === path);
	return [...versions.byCommit.values()].reverse().map((one) => new require_folder.Repository(versions.treeOf(one, location))).find((candidate) => !sha256 || candidate.digestOf(path) === sha256);
}
async function changeOf(changed, workspace, { repository, analysis }) {
	const { path, sha256 } = changed;
	const old = workspace.isGit ? approvedVersion(changed, workspace, repository.tree.location) : void 0;
	const [before, now] = [old?.peek(path), repository.peek(path)];
	const noDiff = (reason) => [`No diff of ${path}: ${reason}. Read the whole file.`];
	if (!old || !before || !now) return noDiff("git does not have the version that was approved");
	if ([before, now].some((file) => file.isBinary || !file.isWhole)) return noDiff("it is binary or too large");
	const patch = require_libesm.structuredPatch("", "", before.text, now.text, "", "", {
		context: 2,
		stripTrailingCr: true,
		maxEditLength: require_formats.LIMITS.diffLines
	});
	if (!patch) return noDiff("most of it has changed");
	if (patch.hunks.length === 0) return noDiff("the change is in its line ends, or was committed before the lock");
	const { sanitiser } = analysis;
	for (const tree of [old.tree, repository.tree]) for (const secret of (await require_history$1.secretsIn(tree, [path])).secrets) sanitiser.addSecret(secret);
	return [`--- ${path}, ${sha256 ? "as approved" : "when the lock was last committed"}`, ...patch.hunks.flatMap(({ newStart, lines }) => [`@@ line ${newStart}`, ...lines.filter((line) => !line.startsWith("\\")).map((line) => line.charAt(0) + sanitiser.value(line.slice(1), LINE_CHARS))])];
}
async function changesOf(files, workspace, now) {
	const lines = [];
	for (const file of files) lines.push(await changeOf(file, workspace, now));
	return lines.flat();
}
function selectionOf(only, { root, cwd }, repository, config, lock) {
	const names = require_config.namesOf([...require_rules.RULES, ...config.customRules]);
	const locked = lock ? [
		...lock.commands,
		...lock.connections,
		...lock.instructions,
		...lock.findings
	] : [];
	const isKnown = (path) => path !== void 0 && (!!repository.find(path) || locked.some((entry) => entry.path === path));
	const pathOf = (word) => {
		const path = [cwd, root].map((folder) => require_workspace.within(root, (0, node_path.resolve)(folder, word))).find(isKnown);
		if (path !== void 0) return repository.find(path)?.path ?? path;
		throw new require_formats.AgentLintError(`--only: ${word} is neither a path of the repository nor a rule; ${require_config.ruleHint(word, names)}`);
	};
	const rules = new Set(only.map((word) => word.toLowerCase()).filter((word) => names.includes(word)));
	const paths = new Set(only.filter((word) => !rules.has(word.toLowerCase())).map(pathOf));
	return (ids, places) => only.length === 0 || paths.has("") || ids.some((id) => rules.has(id) || rules.has(require_config.wildcardOf(id))) || places.some((path) => require_ignored.liesIn(paths, path));
}
function writeLock(root, lock, keyPath, signers) {
	const text = require_lock.lockText(lock);
	const signature = keyPath && require_settings.sign(text, keyPath);
	if (signature && signers.length > 0 && require_settings.signerOf(text, signature, signers).failure) throw new require_formats.AgentLintError(`${keyPath} is not the key of any of the config's signers`);
	require_atomic.writeAtomically((0, node_path.join)(root, require_formats.LOCK_FILE), text);
	if (signature) require_atomic.writeAtomically((0, node_path.join)(root, require_formats.SIGNATURE_FILE), signature);
	else (0, node_fs.rmSync)((0, node_path.join)(root, require_formats.SIGNATURE_FILE), { force: true });
}
async function wasSignedWith(keyPath, repository) {
	const publicKey = require_settings.publicKeyOf(keyPath);
	return publicKey !== void 0 && (await require_settings.loadLock(repository, [publicKey])).signer !== void 0;
}
async function planApproval(options = {}) {
	const workspace = require_workspace.openWorkspace(options.cwd);
	const repository = require_checkout.checkout(workspace);
	const config = await require_load.configFrom(require_settings.configSource(workspace, options.config)(repository));
	const { lock: present, signer } = await require_settings.loadLock(repository, config.signers);
	const isSelected = selectionOf(options.only ?? [], workspace, repository, config, present);
	const keyPath = options.sign === void 0 ? void 0 : (0, node_path.resolve)(workspace.cwd, options.sign);
	const startsAfresh = present !== void 0 && keyPath !== void 0 && !await wasSignedWith(keyPath, repository);
	const now = await require_introduced.inspect(repository, {
		config,
		isIgnored: require_ignored.ignoredIn(workspace, repository),
		readsComments: true
	});
	const stored = present && !startsAfresh ? present : require_lock.EMPTY_LOCK;
	const isOld = stored.version < 2;
	const before = isOld ? require_upgrade.upgrade(stored, now).certain : stored;
	const signedConfig = before.seal?.config ?? require_load.configDigest(require_config.DEFAULT_CONFIG);
	const pending = new require_pending.Pending(before, now, config, isSelected, keyPath ? signedConfig : void 0);
	const { project = (0, node_crypto.randomUUID)(), revision = 0 } = present?.seal ?? {};
	return {
		items: pending.items,
		unselected: pending.unselected,
		gone: pending.gone,
		startsAfresh,
		isNeeded: keyPath !== void 0 || pending.gone.length > 0 || isOld && !signer,
		exists: present !== void 0,
		lacksSignature: (isWritten) => config.signers.length > 0 && !keyPath && (isWritten || !signer),
		changesOf: (item) => changesOf(item.files, workspace, now),
		write(choices) {
			const { signed, ...approvals } = pending.after(choices);
			const seal = keyPath ? {
				project,
				revision: revision + 1,
				...signed
			} : before.seal;
			writeLock(workspace.root, {
				...approvals,
				version: 2,
				seal
			}, keyPath, config.signers);
		}
	};
}
exports.planApproval = planApproval;
