const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
let node_child_process = require("node:child_process");
let node_crypto = require("node:crypto");
let node_events = require("node:events");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_run = require("./part-run.js");
const require_history = require("./part-history.js");
const require_tree = require("./part-tree.js");
const require_lazy = require("./part-lazy.js");
const require_ignored = require("./part-ignored.js");
let node_buffer = require("node:buffer");
const require_blobs = require("./part-blobs.js");
async function outputOf({ args, options }) {
	const path = (0, node_path.join)((0, node_os.tmpdir)(), `agent-lint-${(0, node_crypto.randomUUID)()}`);
	const file = (0, node_fs.openSync)(path, "wx+", 384);
	try {
		(0, node_fs.unlinkSync)(path);
		const limits = {
			timeout: require_formats.LIMITS.gitMilliseconds,
			killSignal: "SIGKILL"
		};
		const [status] = await (0, node_events.once)((0, node_child_process.spawn)("git", args, {
			...options,
			...limits,
			stdio: [
				"ignore",
				file,
				"ignore"
			]
		}), "exit");
		const { size } = (0, node_fs.fstatSync)(file);
		if (status !== 0 || size > require_formats.LIMITS.gitOutputBytes) return void 0;
		const output = Buffer.allocUnsafe(size);
		return (0, node_fs.readSync)(file, output, 0, size, 0) === size ? output : void 0;
	} finally {
		(0, node_fs.closeSync)(file);
	}
}
function startGit(repository, args) {
	const output = outputOf(require_run.queryCommand(repository, args)).catch(() => void 0);
	return async () => await output ?? require_run.runGit(repository, args);
}
var LINK_MODE = "120000";
var SUBMODULE_MODE = "160000";
var ANCESTOR = "1";
var asBytes = (path) => Buffer.from(path).toString("latin1");
var asText = (name) => Buffer.from(name, "latin1").toString();
var StagedTree = class StagedTree {
	location;
	#root;
	#listing;
	#text;
	#expected = new Map();
	#reader;
	constructor(root, listing) {
		this.location = new require_folder.FolderTree(root).location;
		this.#root = root;
		this.#listing = listing;
		this.#text = listing.toString("latin1");
	}
	static open(root, listing) {
		return (0, node_buffer.isUtf8)(listing) ? new StagedTree(root, listing) : require_tree.indexTree(root);
	}
	candidates(keywords) {
		const records = new Set();
		new require_formats.KeywordSet([...keywords, `${LINK_MODE} `]).scan(this.#listing, (_, end) => void records.add(this.#recordAt(end)));
		const foreignLetters = (0, node_buffer.isAscii)(this.#listing) ? [] : this.#text.matchAll(/[\x80-\xff]+/g);
		for (const { index } of foreignLetters) records.add(this.#recordAt(index));
		return [...records].filter((record) => this.#counts(record)).map((record) => ({
			path: asText(this.#nameOf(record)),
			kind: this.#kindOf(record)
		}));
	}
	expect(paths) {
		const records = [...new Set(paths)].sort().flatMap((path) => this.#find(path) ?? []);
		const ids = [...new Set(records.map((record) => this.#idOf(record)))];
		this.#expected = new Map(ids.map((id, position) => [id, position]));
		this.#reader = new require_blobs.BlobReader(this.#root, ids);
	}
	list(folder) {
		const prefix = folder === "" ? "" : asBytes(`${folder}/`);
		const entries = [];
		for (let record = this.#firstFrom(prefix); record < this.#text.length;) {
			const name = this.#nameOf(record);
			if (!name.startsWith(prefix)) break;
			const slash = name.indexOf("/", prefix.length);
			const path = require_formats.joinPath(folder, asText(name.slice(prefix.length, slash === -1 ? void 0 : slash)));
			const counts = this.#counts(record);
			if (counts) entries.push(slash === -1 ? this.#entryOf(record, path) : {
				path,
				kind: "folder"
			});
			record = slash === -1 || !counts ? this.#after(record) : this.#firstFrom(`${name.slice(0, slash)}0`);
		}
		return entries.sort((a, b) => require_formats.compareText(a.path, b.path));
	}
	read({ path }, offset, length) {
		const record = this.#find(path);
		if (record === void 0 || this.#kindOf(record) !== "file") throw new Error("it is not a regular file");
		return this.#content(record, offset, length);
	}
	#content(record, offset, length) {
		const id = this.#idOf(record);
		const position = this.#expected.get(id);
		const { bytes, size } = (position === void 0 || !this.#reader ? new require_blobs.BlobReader(this.#root, [id]) : this.#reader).read(position ?? 0, offset + length);
		const executable = this.#text.startsWith("100755", record);
		return {
			bytes: Buffer.from(bytes.subarray(offset, offset + length)),
			size,
			executable
		};
	}
	#entryOf(record, path) {
		const kind = this.#kindOf(record);
		if (kind === "submodule") return {
			path,
			kind,
			commit: this.#idOf(record)
		};
		return kind === "link" ? {
			path,
			kind,
			target: this.#content(record, 0, require_formats.LIMITS.pathChars).bytes.toString()
		} : {
			path,
			kind
		};
	}
	#find(path) {
		const name = asBytes(path);
		let record = this.#firstFrom(name);
		if (record < this.#text.length && this.#stageOf(record) === ANCESTOR) record = this.#after(record);
		return record < this.#text.length && this.#nameOf(record) === name ? record : void 0;
	}
	#counts(record) {
		return this.#stageOf(record) === "0" || this.#find(asText(this.#nameOf(record))) === record;
	}
	#firstFrom(name) {
		return require_formats.partitionPoint(this.#text.length, (offset) => this.#nameOf(this.#recordAt(offset)) < name);
	}
	#recordAt(offset) {
		return this.#text.lastIndexOf("\0", offset - 1) + 1;
	}
	#after(record) {
		return this.#text.indexOf("\0", record) + 1;
	}
	#nameOf(record) {
		return this.#text.slice(this.#text.indexOf("	", record) + 1, this.#after(record) - 1);
	}
	#stageOf(record) {
		return this.#text.charAt(this.#text.indexOf("	", record) - 1);
	}
	#idOf(record) {
		const start = record + 6 + 1;
		return this.#text.slice(start, this.#text.indexOf(" ", start));
	}
	#kindOf(record) {
		if (this.#text.startsWith(LINK_MODE, record)) return "link";
		return this.#text.startsWith(SUBMODULE_MODE, record) ? "submodule" : "file";
	}
};
var DIFF = [
	"diff",
	"--no-relative",
	"--ignore-submodules=dirty"
];
var NAMES = [
	...DIFF,
	"--name-only",
	"-z",
	"--no-renames"
];
var MOST_ARGUMENT_CHARS = 16e3;
var STAGED = [
	...NAMES,
	"--cached",
	"--"
];
function stagedPaths(root) {
	return require_run.splitRecords(require_run.runGit(root, STAGED));
}
function startStaging(root) {
	const [index, paths] = [startGit(root, require_tree.LIST_INDEX), startGit(root, STAGED)];
	return async () => ({
		index: StagedTree.open(root, await index()),
		paths: require_run.splitRecords(await paths())
	});
}
function unstagedPaths(root) {
	return require_run.splitRecords(require_run.runGit(root, [...NAMES, "--"]));
}
function undone(root, index, commit, paths) {
	if (paths.join(" ").length > MOST_ARGUMENT_CHARS) return require_tree.commitTree(root, commit);
	const old = new require_tree.GitTree(root, [
		"ls-tree",
		"-r",
		"-z",
		"--full-tree",
		commit,
		"--",
		...paths
	], index.location);
	const changed = new Set(paths);
	return {
		location: index.location,
		list(folder) {
			const entries = [...index.list(folder).filter(({ path }) => !changed.has(path)), ...old.list(folder)];
			return [...new Map(entries.map((entry) => [entry.path, entry])).values()].sort((a, b) => require_formats.compareText(a.path, b.path));
		},
		read: (entry, offset, length) => (changed.has(entry.path) ? old : index).read(entry, offset, length)
	};
}
function stagedChange(root, { index, paths }) {
	const before = () => {
		const head = require_run.resolveCommit(root, "HEAD");
		return head === void 0 ? void 0 : new require_folder.Repository(undone(root, index, head, paths));
	};
	return {
		paths,
		before
	};
}
function namedCommit(root, option, ref) {
	const commit = require_run.resolveCommit(root, ref);
	if (!commit) throw new require_formats.AgentLintError(`${option}: this repository has no commit named "${ref}"; fetch it first`);
	return commit;
}
function changeFromBase(root, ref, staged, head) {
	const tip = namedCommit(root, "--base", ref);
	const end = head ?? require_run.resolveCommit(root, "HEAD");
	const shared = end && (end === tip ? tip : require_run.tryGit(root, [
		"merge-base",
		tip,
		end
	]).stdout.toString().trim());
	const start = shared || tip;
	const base = new require_folder.Repository(require_tree.commitTree(root, tip));
	const recorded = [...require_history.rawChanges(require_run.runGit(root, [
		...DIFF,
		...require_history.RAW_DIFF,
		...head ? [start, head] : ["--cached", start],
		"--"
	]))];
	const edited = new Set(staged || head ? [] : [...unstagedPaths(root), ...require_ignored.untrackedPaths(root, [])]);
	const versions = new Map(recorded.map(({ path, id }) => [path, id]));
	return {
		paths: [...new Set([...versions.keys(), ...edited])],
		expected: {
			paths: recorded.flatMap(({ path, mode }) => mode === "000000" ? [] : path),
			edited
		},
		before: require_lazy.lazy(() => start === tip ? base : new require_folder.Repository(require_tree.commitTree(root, start))),
		base,
		history: end && end !== start ? {
			repository: root,
			revisions: [end, `^${tip}`],
			isChange: true
		} : void 0,
		isLatest: ({ path, id }) => versions.get(path) === id && !edited.has(path),
		notices: shared ? [] : [`No history shared with ${ref} is here, as in a shallow clone, so ${ref} itself was compared.`]
	};
}
Object.defineProperty(exports, "StagedTree", {
	enumerable: true,
	get: function() {
		return StagedTree;
	}
});
Object.defineProperty(exports, "changeFromBase", {
	enumerable: true,
	get: function() {
		return changeFromBase;
	}
});
Object.defineProperty(exports, "namedCommit", {
	enumerable: true,
	get: function() {
		return namedCommit;
	}
});
Object.defineProperty(exports, "stagedChange", {
	enumerable: true,
	get: function() {
		return stagedChange;
	}
});
Object.defineProperty(exports, "stagedPaths", {
	enumerable: true,
	get: function() {
		return stagedPaths;
	}
});
Object.defineProperty(exports, "startStaging", {
	enumerable: true,
	get: function() {
		return startStaging;
	}
});
Object.defineProperty(exports, "unstagedPaths", {
	enumerable: true,
	get: function() {
		return unstagedPaths;
	}
});
