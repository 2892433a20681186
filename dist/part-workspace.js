let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
function within(folder, path) {
	const inside = (0, node_path.relative)(folder, path);
	return inside === ".." || inside.startsWith(`..${node_path.sep}`) || (0, node_path.isAbsolute)(inside) ? void 0 : inside.replaceAll(node_path.sep, "/");
}
function gitRootOf(folder) {
	if ((0, node_fs.existsSync)((0, node_path.join)(folder, ".git"))) return folder;
	return (0, node_path.dirname)(folder) === folder ? void 0 : gitRootOf((0, node_path.dirname)(folder));
}
function isFolder(path) {
	return (0, node_fs.existsSync)(path) && (0, node_fs.statSync)(path).isDirectory();
}
function holdsAny(folder, names) {
	return names.some((name) => (0, node_fs.existsSync)((0, node_path.join)(folder, name)));
}
function realPathOf(path) {
	if (isFolder(path)) return (0, node_fs.realpathSync)(path);
	return (0, node_fs.existsSync)((0, node_path.dirname)(path)) ? (0, node_path.join)((0, node_fs.realpathSync)((0, node_path.dirname)(path)), (0, node_path.basename)(path)) : path;
}
function workspaceAt(root, cwd, targets) {
	const paths = targets.map((target) => {
		const path = within(root, target);
		if (path === void 0) throw new require_formats.AgentLintError(`${target} is outside ${root}; check one repository at a time`);
		return path;
	});
	const isWhole = paths.length === 0 || paths.includes("");
	return {
		root,
		cwd,
		isGit: holdsAny(root, [".git"]),
		paths: isWhole ? void 0 : paths
	};
}
function openWorkspace(folder = ".", paths = []) {
	let cwd;
	try {
		cwd = (0, node_fs.realpathSync)(folder);
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot open ${folder}: ${require_formats.reasonOf(error)}`);
	}
	const gitRoot = gitRootOf(cwd);
	const home = gitRoot ?? cwd;
	const targets = paths.map((path) => (0, node_fs.existsSync)((0, node_path.resolve)(cwd, path)) ? (0, node_path.resolve)(cwd, path) : (0, node_path.resolve)(home, path));
	const [first] = targets;
	if (first === void 0) return workspaceAt(home, cwd, []);
	const marks = gitRoot ? [".git"] : [
		".git",
		require_formats.LOCK_FILE,
		...require_formats.CONFIG_FILES
	];
	const isAtHome = !(targets.length === 1 && holdsAny(first, marks)) && targets.every((target) => within(home, target) !== void 0);
	if (isAtHome && gitRoot) return workspaceAt(home, cwd, targets);
	const real = realPathOf(first);
	const start = isFolder(real) ? real : (0, node_path.dirname)(real);
	return workspaceAt(gitRootOf(start) ?? (isAtHome && within(home, real) !== void 0 ? home : start), cwd, targets.map(realPathOf));
}
function workTree({ root }) {
	const folder = new require_folder.FolderTree(root);
	const tree = {
		location: folder.location,
		list: (path) => folder.list(path).filter((entry) => require_formats.nameOf(entry.path) !== ".git"),
		read: (entry, offset, length) => folder.read(entry, offset, length)
	};
	const repository = new require_folder.Repository(tree);
	repository.list("");
	const reason = repository.unlisted.get("");
	if (reason !== void 0) throw new require_formats.AgentLintError(`cannot open ${root}: ${reason}`);
	return repository;
}
Object.defineProperty(exports, "gitRootOf", {
	enumerable: true,
	get: function() {
		return gitRootOf;
	}
});
Object.defineProperty(exports, "openWorkspace", {
	enumerable: true,
	get: function() {
		return openWorkspace;
	}
});
Object.defineProperty(exports, "within", {
	enumerable: true,
	get: function() {
		return within;
	}
});
Object.defineProperty(exports, "workTree", {
	enumerable: true,
	get: function() {
		return workTree;
	}
});
