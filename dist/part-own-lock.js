const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
const require_load = require("./part-load.js");
const require_lock = require("./part-lock.js");
const require_atomic = require("./part-atomic.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
function watched(tree, note) {
	const noting = (look, work, digestOf) => {
		try {
			const seen = work();
			note(look, digestOf(seen));
			return seen;
		} catch (error) {
			note(look, require_formats.reasonOf(error));
			throw error;
		}
	};
	return {
		location: tree.location,
		list: (folder) => noting([folder], () => tree.list(folder), (entries) => require_formats.sha256(JSON.stringify(entries))),
		read: (entry, offset, length) => noting([
			entry.path,
			offset,
			length
		], () => tree.read(entry, offset, length), ({ bytes, size, executable }) => `${require_formats.sha256(bytes)} ${size} ${executable}`)
	};
}
var LastRun = class {
	lock;
	settings;
	tree;
	#source;
	#path;
	#looks = new Map();
	constructor(tree, lock, settings) {
		this.lock = lock;
		this.settings = settings;
		this.#source = tree;
		this.#path = (0, node_path.join)(lock.folder, "last-run.json");
		this.tree = watched(tree, (look, digest) => this.#looks.set(`${digest} ${look}`, [look, digest]));
	}
	recall() {
		try {
			const { key, looks, outcome } = JSON.parse((0, node_fs.readFileSync)(this.#path, "utf8"));
			return key === this.#key() && looks.every(([look, digest]) => this.#digestOf(look) === digest) ? outcome : void 0;
		} catch {
			return;
		}
	}
	remember(outcome) {
		try {
			require_atomic.writeAtomically(this.#path, JSON.stringify({
				key: this.#key(),
				looks: [...this.#looks.values()],
				outcome
			}));
		} catch {}
	}
	#key() {
		return require_formats.sha256(JSON.stringify([
			require_formats.VERSION,
			(0, node_fs.statSync)(__filename).ctimeMs,
			this.lock.state,
			this.settings
		]));
	}
	#digestOf([path, offset, length = 0]) {
		let digest = "";
		const tree = watched(this.#source, (_, seen) => {
			digest = seen;
		});
		try {
			if (offset === void 0) tree.list(path);
			else tree.read({
				path,
				kind: "file"
			}, offset, length);
		} catch {}
		return digest;
	}
};
function userConfigFolder(env = process.env, home = (0, node_os.homedir)()) {
	const chosen = [env.XDG_CONFIG_HOME, process.platform === "win32" && env.APPDATA];
	return (0, node_path.join)(chosen.find((folder) => folder && (0, node_path.isAbsolute)(folder)) || (0, node_path.join)(home, ".config"), "agent-lint");
}
var OwnLock = class {
	folder;
	path;
	#file;
	constructor(folder) {
		this.folder = folder;
		this.path = (0, node_path.join)(folder, require_formats.LOCK_FILE);
		if ((0, node_fs.existsSync)(folder)) this.#file = require_load.storedFile(new require_folder.Repository(new require_folder.FolderTree(folder)), require_formats.LOCK_FILE, this.path);
	}
	get state() {
		const text = this.#file?.text ?? "";
		return text.includes("\"expires\"") ? text + new Date().toISOString().slice(0, 10) : text;
	}
	async parse() {
		return this.#file && (await Promise.resolve().then(() => require("./part-parse2.js"))).parseLock(this.#file, "delete it, and approve again");
	}
	createFolder() {
		try {
			(0, node_fs.mkdirSync)(this.folder, {
				recursive: true,
				mode: 448
			});
		} catch (error) {
			throw new require_formats.AgentLintError(`cannot create ${this.folder}: ${require_formats.reasonOf(error)}`);
		}
	}
	write(lock) {
		const text = require_lock.lockText(lock);
		this.createFolder();
		require_atomic.writeAtomically(this.path, text);
		this.#file = new require_formats.SourceFile(this.path, Buffer.from(text));
	}
};
Object.defineProperty(exports, "LastRun", {
	enumerable: true,
	get: function() {
		return LastRun;
	}
});
Object.defineProperty(exports, "OwnLock", {
	enumerable: true,
	get: function() {
		return OwnLock;
	}
});
Object.defineProperty(exports, "userConfigFolder", {
	enumerable: true,
	get: function() {
		return userConfigFolder;
	}
});
