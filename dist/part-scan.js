const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_folder = require("./part-folder.js");
const require_comments = require("./part-comments.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
const require_formats = require("./part-formats.js");
let node_os = require("node:os");
const require_address = require("./part-address.js");
const require_lines = require("./part-lines.js");
const require_document = require("./part-document.js");
const require_load = require("./part-load.js");
const require_verdict = require("./part-verdict2.js");
var AGENT_PATHS = {
	isReadByName: (path) => new require_comments.Classifier(require_comments.ADAPTERS, path.split(/[/\\]/).slice(0, -1)).claimsOn((0, node_path.basename)(path)).length > 0,
	isConfigFolder: (name) => new require_comments.Classifier(require_comments.ADAPTERS, []).isConfigFolder(name)
};
var MOST_LEVELS_IN_CONFIG_FOLDER = 5;
function within(root, files) {
	return {
		tree: new require_folder.FolderTree(root),
		paths: files.map((file) => (0, node_path.relative)(root, file).replaceAll(node_path.sep, "/"))
	};
}
function rootFor(file, { isConfigFolder }) {
	let folder = (0, node_path.dirname)(file);
	for (let level = 0; level < MOST_LEVELS_IN_CONFIG_FOLDER; level++, folder = (0, node_path.dirname)(folder)) if (isConfigFolder?.((0, node_path.basename)(folder))) return (0, node_path.dirname)(folder) === (0, node_os.homedir)() ? folder : (0, node_path.dirname)(folder);
	return (0, node_path.dirname)(file);
}
function openFile(path, options) {
	const file = (0, node_path.resolve)(path);
	return within(rootFor(file, options), [file]);
}
async function openGlob(pattern) {
	const { default: glob } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./part-out.js").default, 1));
	if (pattern === "" || !glob.isDynamicPattern(pattern)) throw new require_formats.AgentLintError(`cannot open ${pattern || "\"\""}: no such file or folder`);
	const matches = glob.sync(pattern, {
		dot: true,
		onlyFiles: false,
		followSymbolicLinks: false,
		suppressErrors: true,
		absolute: true,
		ignore: ["**/.git/**"]
	});
	if (matches.length === 0) throw new require_formats.AgentLintError(`nothing matches ${pattern}`);
	const staysBelow = !(0, node_path.isAbsolute)(pattern) && !pattern.split("/").includes("..");
	let root = (0, node_path.resolve)(staysBelow ? "." : glob.generateTasks(pattern)[0]?.base ?? ".");
	while (matches.some((match) => (0, node_path.relative)(root, match).split(node_path.sep)[0] === "..")) root = (0, node_path.dirname)(root);
	return within(root, matches);
}
function openFolder(path) {
	const tree = new require_folder.FolderTree(path);
	const names = new Set(tree.list("").map((entry) => entry.path));
	return {
		tree,
		notices: [
			"HEAD",
			"objects",
			"refs"
		].every((name) => names.has(name)) ? ["This is a bare git repository, and its commits were not read. To scan one, name it by a file:// URL."] : []
	};
}
async function openExisting(target, stats, options) {
	if (stats.isDirectory()) return openFolder(target);
	const isNamedAsArchive = require_comments.ARCHIVE_ENDING.test(target);
	if (isNamedAsArchive && !stats.isFile()) throw new Error("it is not a regular file");
	const formats = stats.isFile() ? require_comments.formatsOf(target) : [];
	if (!isNamedAsArchive && (formats.length === 0 || options.isReadByName?.(target))) return openFile(target, options);
	const { openArchive } = await Promise.resolve().then(() => require("./part-open2.js"));
	return openArchive(target, formats);
}
async function openLocal(target, options) {
	try {
		const stats = (0, node_fs.statSync)(target, { throwIfNoEntry: false });
		return stats && await openExisting(target, stats, options);
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot open ${target}: ${require_formats.reasonOf(error)}`);
	}
}
function isRemote(target) {
	return require_address.isUrl(target) || require_address.isScpStyle(target) && !(0, node_fs.existsSync)(target);
}
async function openTarget(target, options = {}) {
	const { ref, history, anonymous } = options;
	if (require_comments.isPackage(target)) {
		if (ref !== void 0 || history) throw new require_formats.AgentLintError(`${history ? "--history" : "--ref"} does not apply to a package`);
		const { openPackage } = await Promise.resolve().then(() => require("./part-open3.js"));
		return openPackage(target, anonymous?.limits);
	}
	if (anonymous || isRemote(target)) {
		const { openRemote } = await Promise.resolve().then(() => require("./part-remote.js"));
		return openRemote(target, ref, anonymous?.limits, history, anonymous);
	}
	if (ref !== void 0) throw new require_formats.AgentLintError("--ref needs a git URL as the target; for a local repository, use file://");
	const opened = await openLocal(target, options) ?? openGlob(target);
	if (!history) return opened;
	const { borrowHistory } = await Promise.resolve().then(() => require("./part-borrow.js"));
	return {
		...opened,
		notices: [],
		...borrowHistory(target)
	};
}
var MOST_FILES_QUOTED = 100;
function wishesOf(root) {
	const lowered = require_lines.entriesOf([...require_lines.select(root, "rules"), ...require_lines.select(require_lines.itemsOf(require_lines.select(root, "overrides")), "rules")]).filter(({ value }) => require_lines.textOf(value)?.value !== "error").map(({ key }) => key.value);
	const valuesAt = (path) => require_lines.textsOf(require_lines.select(root, path)).map(({ value }) => value);
	return [
		["extend", valuesAt("extends")],
		["set the policy to", valuesAt("policy")],
		["set fail-on to", valuesAt("fail-on")],
		["lower or switch off", lowered],
		["exclude", valuesAt("exclude")],
		["allow", [...valuesAt("allow.*"), ...require_lines.textsOf(require_lines.select(require_lines.itemsOf(require_lines.select(root, "allow.servers")), "name")).map(({ value }) => value)]]
	].flatMap(([verb, values]) => values.length > 0 ? [`${verb} ${require_formats.listed([...new Set(values)])}`] : []);
}
function configNotice(file) {
	const wishes = wishesOf(require_document.parseFile(file, "yaml").root);
	return `The target's ${file.path} was not obeyed${wishes.length > 0 ? `; it would ${wishes.join("; ")}` : ""}.`;
}
function lockNotice(file) {
	const accepted = require_lines.itemsOf(require_lines.get(require_document.parseFile(file, "json").root, "findings")).length;
	return `The target's ${require_formats.LOCK_FILE} was not obeyed${accepted > 0 ? `; it would accept ${require_formats.counted(accepted, "finding")}` : ""}.`;
}
function commentNotices(repository, paths) {
	const files = new Set();
	const rules = new Set();
	for (const path of paths.slice(0, MOST_FILES_QUOTED)) {
		const file = repository.peek(path);
		for (const comment of file ? require_comments.commentsIn(file) : []) {
			if (comment.isFenced) continue;
			files.add(path);
			for (const rule of comment.rules) rules.add(rule.slice(0, 100));
		}
	}
	const wish = rules.size > 0 ? `; they would switch off ${require_formats.listed([...rules])}` : "";
	return files.size > 0 ? [`Suppression comments in ${require_formats.listed([...files])} were not obeyed${wish}.`] : [];
}
function ignoredSettings(repository, commented, obeyed) {
	const configs = require_formats.CONFIG_FILES.flatMap((name) => repository.peek(name) ?? []);
	const lock = repository.peek(require_formats.LOCK_FILE);
	return [
		...configs.filter(({ text }) => !obeyed.some(({ file }) => file.text === text)).map(configNotice),
		...lock ? [lockNotice(lock)] : [],
		...commentNotices(repository, [...commented].sort())
	];
}
var scan_exports = require_rolldown_runtime.__exportAll({ scan: () => scan });
function scopeOf({ paths }, config) {
	return {
		paths,
		excludes: ({ path, kind }) => config.excludes(path, kind === "folder")
	};
}
async function analyseTarget(opened, config, options) {
	const { tree, subjects } = opened;
	const adapters = opened.package && (await Promise.resolve().then(() => require("./part-published.js"))).ADAPTERS_FOR[opened.package.registry];
	return require_comments.analyse(tree, {
		...scopeOf(opened, config),
		adapters,
		subjects,
		extraRules: config.customRules,
		...options
	});
}
async function scanOpened(opened, job) {
	const { config, policy, failOn, onProgress, reviewer, comparison, following } = job;
	const watched = require_comments.watchForComments(opened.tree);
	const own = await analyseTarget({
		...opened,
		tree: watched.tree
	}, config, {
		onProgress,
		followers: comparison?.followers
	});
	const compared = await comparison?.changesTo(opened, own, (old, options) => analyseTarget(old, config, options));
	const whole = await following?.withSubmodules(opened, own.inventory.pointers);
	const found = whole ? await analyseTarget(whole, config, { onProgress }) : own;
	const followed = await following?.scanEach(found, (next) => scanOpened(next, {
		config,
		policy,
		failOn,
		onProgress
	}));
	const analysis = followed?.analysis ?? require_comments.sanitised(found);
	const { tree } = whole ?? opened;
	const { sanitiser } = analysis;
	const folder = opened.tree instanceof require_folder.FolderTree ? opened.tree.root : void 0;
	const review = await reviewer?.({
		...scopeOf(opened, config),
		tree,
		folder,
		sanitiser
	});
	const past = opened.history && await (await Promise.resolve().then(() => require("./part-history2.js")).then((n) => n.history_exports)).searchHistory({
		history: opened.history,
		location: tree.location,
		present: analysis.findings,
		sanitiser,
		isWanted: ({ path }) => !config.excludes(path)
	});
	const notices = [
		...opened.notices ?? [],
		...followed?.notices ?? [],
		...past ? [past.extent, ...past.notices] : [],
		...ignoredSettings(new require_folder.Repository(tree), watched.paths, config.files)
	];
	const findings = [...analysis.findings, ...past?.findings ?? []];
	const overflow = [...analysis.overflow, ...past?.overflow ?? []];
	const { name: target, commit } = opened;
	const verdict = {
		target,
		commit,
		package: opened.package,
		notices,
		policy,
		failOn,
		review,
		...compared
	};
	const result = require_verdict.concludeUnder(config, {
		...analysis,
		findings,
		overflow
	}, verdict);
	return followed ? {
		...result,
		followed: followed.results
	} : result;
}
async function scan(target = ".", options = {}) {
	const { policy, failOn, ref, history, since, follow, followHosts, anonymous, onProgress } = require_verdict.withValidChoices(options);
	const reviewer = options.review && (await Promise.resolve().then(() => require("./part-review.js"))).prepareReview(options.review);
	const config = await require_load.configFrom(options.config === void 0 ? void 0 : require_load.configOnDisk(options.config));
	const comparison = since === void 0 ? void 0 : new (await (Promise.resolve().then(() => require("./part-since.js")))).Comparison(target, since, anonymous);
	const following = follow ? new (await (Promise.resolve().then(() => require("./part-follow.js")))).Following(target, followHosts, anonymous) : void 0;
	const opened = await openTarget(target, {
		...AGENT_PATHS,
		ref,
		history,
		anonymous
	});
	try {
		const job = {
			config,
			policy,
			failOn,
			onProgress,
			reviewer,
			comparison,
			following
		};
		return await scanOpened({
			name: target,
			...opened
		}, job);
	} finally {
		following?.close();
		opened.close?.();
	}
}
Object.defineProperty(exports, "AGENT_PATHS", {
	enumerable: true,
	get: function() {
		return AGENT_PATHS;
	}
});
Object.defineProperty(exports, "isRemote", {
	enumerable: true,
	get: function() {
		return isRemote;
	}
});
Object.defineProperty(exports, "openTarget", {
	enumerable: true,
	get: function() {
		return openTarget;
	}
});
Object.defineProperty(exports, "scan", {
	enumerable: true,
	get: function() {
		return scan;
	}
});
Object.defineProperty(exports, "scan_exports", {
	enumerable: true,
	get: function() {
		return scan_exports;
	}
});
