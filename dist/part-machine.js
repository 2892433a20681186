Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
const require_introduced = require("./part-introduced.js");
const require_outcome = require("./part-outcome.js");
const require_settings = require("./part-settings.js");
const require_workspace = require("./part-workspace.js");
const require_load = require("./part-load.js");
const require_verdict = require("./part-verdict2.js");
const require_lock = require("./part-lock.js");
const require_pending = require("./part-pending.js");
const require_disk = require("./part-disk.js");
const require_own_lock = require("./part-own-lock.js");
let node_os = require("node:os");
const require_comments = require("./part-comments.js");
const require_libraries = require("./part-libraries.js");
const require_places = require("./part-places2.js");
const require_places$1 = require("./part-places.js");
const require_home = require("./part-home.js");
var STATE_FILE = ".claude.json";
var SETTINGS_IN_STATE = {
	mcpServers: true,
	projects: { "*": {
		mcpServers: true,
		allowedTools: true
	} }
};
function settingsInState(text) {
	const errors = [];
	const root = require_libraries.jsonc().parseTree(text, errors);
	if (!root || errors.length > 0) throw new Error("it is not valid JSON");
	const pieces = [];
	let end = 0;
	const copy = (offset, length, lead = "") => {
		const lines = text.slice(end, offset).split("\n");
		const padding = lines.at(-1).length - (lines.length > 1 ? 0 : lead.length);
		pieces.push(lead, "\n".repeat(lines.length - 1), " ".repeat(padding), text.slice(offset, offset + length));
		end = offset + length;
	};
	const keep = (node, keys) => {
		const isWhole = keys === true || node.type !== "object";
		copy(node.offset, isWhole ? node.length : 1);
		if (isWhole) return;
		let lead = "";
		for (const { children, colonOffset = 0 } of node.children ?? []) {
			const [key, value] = children;
			const inner = Object.hasOwn(keys, key.value) ? keys[key.value] : keys["*"];
			if (!inner) continue;
			copy(key.offset, colonOffset + 1 - key.offset, lead);
			keep(value, inner);
			lead = ",";
		}
		copy(node.offset + node.length - 1, 1);
	};
	keep(root, SETTINGS_IN_STATE);
	return pieces.join("");
}
function thisMachine() {
	const platform = process.platform === "win32" || process.platform === "darwin" ? process.platform : "linux";
	return {
		home: (0, node_os.homedir)(),
		systemRoot: (0, node_path.parse)((0, node_os.homedir)()).root,
		platform,
		env: process.env
	};
}
function holdsOwnKeys(path) {
	return require_formats.nameOf(path) !== ".claude.json" && require_formats.isCredentialPath(path, require_comments.VENDORS);
}
function isPrivate(path) {
	return holdsOwnKeys(path) && !require_formats.isDotenvPath(path) || require_places$1.conversationStoreOf(path, require_comments.VENDORS) !== void 0;
}
var CHANGED = "lock/changed-instructions";
function configForSetUp(config) {
	return {
		...config,
		levels: new Map([
			[CHANGED, "warning"],
			["secret/saved-conversation", "off"],
			...config.levels
		]),
		overrides: [
			{
				matches: (path) => /\/(?:agent-)?memor(?:y|ies)\//.test(path) && !path.includes("/skills/"),
				levels: new Map([[CHANGED, "note"]])
			},
			{
				matches: holdsOwnKeys,
				levels: new Map([["secret/*", "off"]])
			},
			...config.overrides
		]
	};
}
function isNamed(path, paths) {
	let place = path;
	while (place !== "" && !paths.has(place)) place = require_formats.folderOf(place);
	return place !== "" && (isPrivate(place) || isPrivate(path.slice(place.length + 1)));
}
function withholding(tree, paths, places) {
	const isWithheld = (path) => isPrivate(path) && !isNamed(path, paths);
	const states = new Set(places.filter(({ seenAs }) => [STATE_FILE, `.claude/${STATE_FILE}`].includes(seenAs)).map(({ path }) => path));
	const ownScript = tree.pathOf((0, node_path.join)(__dirname, "cli.js"));
	const turnedAway = (entry) => {
		const target = entry.target && node_path.posix.join(require_formats.folderOf(entry.path), entry.target);
		return target && holdsOwnKeys(target) && isWithheld(target) ? {
			...entry,
			target: `~/${target}`
		} : entry;
	};
	return {
		location: tree.location,
		list: (folder) => tree.list(folder).flatMap((entry) => entry.path === ownScript ? [] : turnedAway(entry)),
		read(entry, offset, length) {
			if (isWithheld(entry.path)) throw new Error("it is where credentials or conversations are kept");
			if (!states.has(entry.path)) return tree.read(entry, offset, length);
			const { bytes, size } = tree.read(entry, 0, require_formats.LIMITS.storedBytes);
			if (size > bytes.length) throw new Error(`it is over ${require_formats.LIMITS.storedBytes / require_formats.MB} MB`);
			const settings = Buffer.from(settingsInState(require_formats.decode(bytes).text));
			return {
				bytes: settings.subarray(offset, offset + length),
				size: settings.length,
				executable: false
			};
		}
	};
}
function startFor(path, repository) {
	const resolution = repository.resolve(path);
	if (resolution.status !== "found") return (repository.entryAt(path) ?? resolution.link)?.path;
	const real = resolution.entry.path;
	return real === "" || isPrivate(real) && !isPrivate(path) ? repository.entryAt(path)?.path : real;
}
function openSetUp(machine) {
	const home = new require_home.HomeTree(machine.home, machine.systemRoot);
	const repository = new require_folder.Repository(home);
	const places = require_places.userPlaces(repository, home, machine).flatMap(({ path, seenAs }) => {
		const start = startFor(path, repository);
		return start ? [{
			path: start,
			seenAs
		}] : [];
	});
	const paths = new Set([...places.map(({ path }) => path), ...repository.unlisted.keys()]);
	return {
		home,
		tree: withholding(home, paths, places),
		paths: [...paths],
		aliases: places.filter(({ path, seenAs }) => path !== seenAs)
	};
}
async function prepareAudit(machine, options, willWrite) {
	const { policy, failOn, onProgress } = options;
	const config = configForSetUp(await require_load.configFrom(options.config ? require_load.configOnDisk(options.config) : void 0));
	const folder = (0, node_path.join)(require_own_lock.userConfigFolder(machine.env ?? {}, machine.home), "machine");
	const isConfined = machine.systemRoot === void 0;
	const isInReach = !isConfined || require_workspace.within(require_disk.realPathOf(machine.home), require_disk.realPathOf(folder)) !== void 0;
	const { tree, ...scope } = openSetUp(machine);
	const own = isInReach ? new require_own_lock.OwnLock(folder) : void 0;
	if (willWrite || !isConfined) own?.createFolder();
	const settings = [
		machine.home,
		isConfined,
		scope.paths,
		scope.aliases,
		policy,
		failOn,
		require_load.configDigest(config)
	];
	const last = own && new require_own_lock.LastRun(tree, own, settings);
	const looking = {
		...scope,
		config,
		onProgress,
		isIgnored: () => false,
		readsComments: false
	};
	return {
		config,
		last,
		inspect: () => require_introduced.inspect(new require_folder.Repository(last?.tree ?? tree), looking),
		conclude(now, lock) {
			const stored = {
				...require_settings.NO_SETTINGS,
				config,
				lock
			};
			const { findings, notices } = require_outcome.excuse(require_outcome.findingsOf(now, stored, true), now, stored);
			const advice = lock ? `Compared with ${own?.path}, which "agent-lint machine approve" brings up to date.` : "\"agent-lint machine approve\" records what you have reviewed, so that only changes are shown.";
			const verdict = {
				target: machine.home,
				policy,
				failOn,
				notices: [...notices, advice]
			};
			return require_verdict.concludeUnder(config, {
				...now.analysis,
				findings
			}, verdict);
		}
	};
}
async function auditMachine(machine, options = {}) {
	const audit = await prepareAudit(machine, options, false);
	const known = audit.last?.recall();
	if (known) return known;
	const lock = await audit.last?.lock.parse();
	const result = audit.conclude(await audit.inspect(), lock);
	audit.last?.remember(result);
	return result;
}
async function planMachineApproval(machine, options = {}) {
	const { last, config, ...audit } = await prepareAudit(machine, options, true);
	if (!last) throw new require_formats.AgentLintError(`cannot keep approvals in ${machine.home}: its .config leads out of it`);
	const before = await last.lock.parse();
	const now = await audit.inspect();
	const pending = new require_pending.Pending(before ?? require_lock.EMPTY_LOCK, now, config, () => true);
	return {
		path: last.lock.path,
		items: pending.items,
		unselected: 0,
		gone: pending.gone,
		startsAfresh: false,
		exists: before !== void 0,
		isNeeded: pending.gone.length > 0,
		lacksSignature: () => false,
		changesOf: async () => [],
		write(choices) {
			const lock = {
				...pending.after(choices),
				version: 2
			};
			last.lock.write(lock);
			last.remember(audit.conclude(now, lock));
		}
	};
}
exports.auditMachine = auditMachine;
exports.configForSetUp = configForSetUp;
exports.openSetUp = openSetUp;
exports.planMachineApproval = planMachineApproval;
exports.thisMachine = thisMachine;
