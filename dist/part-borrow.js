Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
const require_run = require("./part-run.js");
const require_scratch = require("./part-scratch.js");
const require_tree = require("./part-tree.js");
var OBJECT_ID = /^(?:[0-9a-f]{64}|[0-9a-f]{40})\b/gm;
function open(folder) {
	return new require_folder.Repository(new require_folder.FolderTree(folder));
}
function textIn(folder, path) {
	const entry = folder.entryAt(path);
	if (!entry) return "";
	if (entry.kind !== "file") throw new Error(`${path} is not a regular file`);
	const { bytes, size } = folder.tree.read(entry, 0, require_formats.LIMITS.gitOutputBytes);
	if (size > bytes.length) throw new Error(`${path} is too large`);
	return bytes.toString().trim();
}
function gitFoldersOf(root) {
	const top = open(root);
	const mark = top.entryAt(".git");
	const folder = mark ? (0, node_path.join)(root, mark.path) : root;
	if (mark?.kind !== "file") {
		if (mark && mark.kind !== "folder") throw new Error("its .git is not a folder");
		return [folder, folder];
	}
	const own = (0, node_path.resolve)(root, textIn(top, ".git").replace(/^gitdir: /, ""));
	if (!((0, node_path.resolve)(own, textIn(open(own), "gitdir")) === (0, node_path.join)((0, node_fs.realpathSync)(root), ".git"))) throw new Error("its .git names a folder elsewhere; name that folder instead");
	return [own, (0, node_path.resolve)(own, textIn(open(own), "commondir"))];
}
function refsIn(common) {
	const texts = [["packed-refs", textIn(common, "packed-refs")]];
	const folders = ["refs"];
	for (const folder of folders) for (const { path, kind } of common.list(folder)) if (kind === "folder") folders.push(path);
	else texts.push([path, textIn(common, path)]);
	for (const [folder, reason] of common.unlisted) throw new Error(`${folder} cannot be listed: ${reason}`);
	return texts;
}
function borrow(root) {
	let scratch;
	try {
		const [own, commonPath] = gitFoldersOf(root);
		const common = open(commonPath);
		if (["objects", "refs"].some((name) => common.entryAt(name)?.kind !== "folder")) throw new Error("it is not the root of a git repository");
		if (common.entryAt("reftable")) throw new Error("its refs are in a reftable; name it by a file:// URL");
		const idsIn = (text) => text.match(OBJECT_ID) ?? [];
		const refs = [["HEAD", textIn(open(own), "HEAD")], ...refsIn(common)];
		const tips = [...new Set(refs.flatMap(([, text]) => idsIn(text)))];
		const boundary = idsIn(textIn(common, "shallow"));
		scratch = require_scratch.createScratch();
		const gitDir = scratch.path;
		require_scratch.initialise(gitDir, tips[0]?.length === 64 ? "sha256" : "sha1");
		(0, node_fs.writeFileSync)((0, node_path.join)(gitDir, "objects/info/alternates"), `${JSON.stringify((0, node_path.resolve)(commonPath, "objects"))}\n`);
		if (boundary.length > 0) (0, node_fs.writeFileSync)((0, node_path.join)(gitDir, "shallow"), `${boundary.join("\n")}\n`);
		return {
			scratch,
			tips,
			refs
		};
	} catch (error) {
		scratch?.remove();
		throw new require_formats.AgentLintError(`cannot read the history of ${root}: ${require_formats.reasonOf(error)}`);
	}
}
function borrowHistory(root) {
	const { scratch, tips } = borrow(root);
	return {
		history: {
			repository: { gitDir: scratch.path },
			revisions: [],
			tips
		},
		close: scratch.remove
	};
}
function borrowCommit(root, revision) {
	const { scratch, refs } = borrow(root);
	try {
		const repository = { gitDir: scratch.path };
		for (const [path, text] of refs.filter(([, text]) => text !== "")) {
			(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(scratch.path, path)), { recursive: true });
			(0, node_fs.writeFileSync)((0, node_path.join)(scratch.path, path), `${text}\n`);
		}
		const commit = require_run.resolveCommit(repository, revision);
		if (!commit) throw new require_formats.AgentLintError(`${root} has no commit named ${revision}`);
		return {
			name: root,
			tree: require_tree.commitTree(repository, commit, (0, node_path.resolve)(root).split(node_path.sep).filter(Boolean)),
			commit,
			close: scratch.remove
		};
	} catch (error) {
		scratch.remove();
		throw error;
	}
}
exports.borrowCommit = borrowCommit;
exports.borrowHistory = borrowHistory;
