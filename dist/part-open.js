Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
const require_workspace = require("./part-workspace.js");
const require_load = require("./part-load.js");
const require_disk = require("./part-disk.js");
const require_own_lock = require("./part-own-lock.js");
function rootFor(folder, home) {
	try {
		const real = (0, node_fs.realpathSync)(folder);
		if (!(0, node_fs.statSync)(real).isDirectory()) throw new Error("it is not a folder");
		const top = require_workspace.gitRootOf(real);
		return top !== void 0 && require_workspace.within(top, home) === void 0 ? top : real;
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot open ${folder}: ${require_formats.reasonOf(error)}`);
	}
}
async function questionFor(folder, options = {}) {
	const { policy, onProgress } = options;
	const home = require_disk.realPathOf((0, node_os.homedir)());
	const root = rootFor(folder, home);
	const answers = (0, node_path.join)(require_own_lock.userConfigFolder(), "folders", `${(0, node_path.basename)(root).slice(0, 40)}-${require_formats.sha256(root).slice(0, 32)}`);
	if (root !== home && require_disk.liesInFolder(answers, root)) throw new require_formats.AgentLintError(`cannot open ${root}: it holds ${require_own_lock.userConfigFolder()}, where your answers are kept`);
	const given = await require_load.configFrom(options.config === void 0 ? void 0 : require_load.configOnDisk(options.config));
	const setUp = root === home ? await Promise.resolve().then(() => require("./part-machine.js")) : void 0;
	const config = setUp?.configForSetUp(given) ?? given;
	const { tree, ...scope } = setUp?.openSetUp({ home }) ?? {
		tree: new require_folder.FolderTree(root),
		paths: void 0
	};
	const last = new require_own_lock.LastRun(tree, new require_own_lock.OwnLock(answers), [
		scope.paths,
		policy,
		require_load.configDigest(config)
	]);
	if (last.recall()) return void 0;
	const { askAbout } = await Promise.resolve().then(() => require("./part-question.js"));
	return askAbout(root, last, {
		...scope,
		config: {
			...config,
			policy: policy ?? config.policy
		},
		onProgress
	});
}
exports.questionFor = questionFor;
