const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
const require_run = require("./part-run.js");
const require_tree = require("./part-tree.js");
const require_lazy = require("./part-lazy.js");
const require_workspace = require("./part-workspace.js");
var LIST_TAGGED = [
	"ls-files",
	"--stage",
	"-t",
	"-z"
];
var MAY_DIFFER = /\0(?:S \d{6}|. 1[26]0000) ([0-9a-f]{40,64}) \d\t([^\0]*)/g;
function trackedIn(root, { paths }) {
	const byFolder = new Map();
	const add = (path, tracked) => {
		const folder = require_formats.folderOf(path);
		if (!byFolder.get(folder)?.set(path, tracked)) byFolder.set(folder, new Map([[path, tracked]]));
		if (tracked.isExpected && folder !== "" && !byFolder.get(require_formats.folderOf(folder))?.has(folder)) add(folder, {
			kind: "folder",
			isExpected: true
		});
	};
	for (const path of paths) add(path, {
		kind: "file",
		isExpected: true
	});
	for (const [record, id, path = ""] of `\0${require_run.runGit(root, LIST_TAGGED)}`.matchAll(MAY_DIFFER)) {
		const kind = record.startsWith("160000", 3) ? "submodule" : record.startsWith("120000", 3) ? "link" : "file";
		add(path, {
			kind,
			id,
			isExpected: record[1] === "S" || kind === "submodule" || !!byFolder.get(require_formats.folderOf(path))?.has(path)
		});
	}
	return byFolder;
}
function checkout(workspace, expected = {
	paths: [],
	edited: new Set()
}) {
	const { root, isGit } = workspace;
	const disk = require_workspace.workTree(workspace);
	const tracked = isGit ? trackedIn(root, expected) : void 0;
	if (!tracked?.size) return disk;
	const index = require_lazy.lazy(() => new require_folder.Repository(require_tree.indexTree(root)));
	const lacksLinks = require_lazy.lazy(() => require_run.tryGit(root, [
		"config",
		"--bool",
		"core.symlinks"
	]).stdout.toString().trim() === "false");
	const bumped = new Set(expected.paths.filter((path) => expected.edited.has(path)));
	const absent = new Set();
	const corrected = (entry, { kind, id }) => {
		const { path } = entry;
		if (kind === "link" && entry.kind === "file" && lacksLinks()) return {
			path,
			kind,
			target: disk.tree.read(entry, 0, require_formats.LIMITS.pathChars).bytes.toString()
		};
		if (kind !== "submodule" || entry.kind !== "folder") return entry;
		return {
			path,
			kind: disk.list(path).length > 0 && !bumped.has(path) ? "folder" : kind,
			commit: id
		};
	};
	const list = (folder) => {
		const onDisk = absent.has(folder) ? [] : disk.tree.list(folder);
		if (!tracked.has(folder)) return onDisk;
		const entries = new Map(onDisk.map((entry) => [entry.path, entry]));
		for (const [path, item] of tracked.get(folder) ?? []) {
			const present = entries.get(path);
			const entry = present ? corrected(present, item) : item.isExpected && index().entryAt(path);
			if (!entry) continue;
			entries.set(path, entry);
			if (!present) absent.add(path);
		}
		return [...entries.values()].sort((a, b) => require_formats.compareText(a.path, b.path));
	};
	const read = (entry, offset, length) => (absent.has(entry.path) ? index() : disk).tree.read(entry, offset, length);
	return new require_folder.Repository({
		location: disk.tree.location,
		list,
		read
	});
}
Object.defineProperty(exports, "checkout", {
	enumerable: true,
	get: function() {
		return checkout;
	}
});
