const require_formats = require("./part-formats.js");
let node_buffer = require("node:buffer");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
var CHUNK_BYTES = 8 * require_formats.LIMITS.windowBytes;
function withPlainLineEnds(bytes) {
	if (!bytes.includes("\r\n") || require_formats.looksBinary(bytes)) return bytes;
	const text = bytes.toString("latin1");
	return /(?<!\r)\n/.test(text) ? bytes : Buffer.from(text.replaceAll("\r\n", "\n"), "latin1");
}
function fileDigest(tree, entry) {
	const { bytes, size } = tree.read(entry, 0, CHUNK_BYTES);
	if (size <= CHUNK_BYTES) return require_formats.sha256(withPlainLineEnds(bytes));
	const hash = (0, node_crypto.createHash)("sha256").update(bytes);
	for (let offset = CHUNK_BYTES; offset < Math.min(size, require_formats.LIMITS.hashedBytes); offset += CHUNK_BYTES) hash.update(tree.read(entry, offset, CHUNK_BYTES).bytes);
	return (size > require_formats.LIMITS.hashedBytes ? hash.update(String(size)) : hash).digest("hex");
}
var ROOT = {
	path: "",
	kind: "folder"
};
var ABSOLUTE_PATH = /^(?:[/\\~]|[A-Za-z]:[/\\])/;
var CACHED_BYTES = 2097152;
function heldBytesOf({ size }) {
	return Math.min(size, require_formats.LIMITS.windowBytes);
}
var Repository = class {
	tree;
	unlisted = new Map();
	enteredSubmodules = new Set();
	consulted = new Set();
	#listings = new Map();
	#byName = new Map();
	#recent = new Map();
	#read = new WeakSet();
	#states = new Map();
	#recentBytes = 0;
	constructor(tree) {
		this.tree = tree;
	}
	state(create) {
		if (!this.#states.has(create)) this.#states.set(create, create());
		return this.#states.get(create);
	}
	list(folder) {
		let entries = this.#listings.get(folder);
		if (!entries) {
			try {
				entries = this.tree.list(folder);
			} catch (error) {
				this.unlisted.set(folder, require_formats.reasonOf(error));
				entries = [];
			}
			this.#listings.set(folder, entries);
		}
		return entries;
	}
	resolve(path) {
		if (ABSOLUTE_PATH.test(path) && !this.#child("", path.split("/", 1)[0] ?? "")) return { status: "outside" };
		const folder = require_formats.folderOf(path);
		const isKnown = folder !== "" && this.#byName.has(folder);
		const pending = isKnown ? [require_formats.nameOf(path)] : path.split("/").reverse();
		let current = isKnown ? {
			path: folder,
			kind: "folder"
		} : ROOT;
		let link;
		let hops = 0;
		let above = 0;
		for (let name = pending.pop(); name !== void 0; name = pending.pop()) {
			if (name === "" || name === ".") continue;
			if (current.kind === "submodule" && name !== "..") {
				this.enteredSubmodules.add(current.path);
				return {
					status: "submodule",
					link: current
				};
			}
			if (current.kind !== "folder" && current.kind !== "submodule") return {
				status: "missing",
				link
			};
			if (name === "..") {
				if (current.path === "" && link) return {
					status: "outside",
					link
				};
				if (current.path === "") above++;
				else current = {
					path: require_formats.folderOf(current.path),
					kind: "folder"
				};
			} else if (above > 0) {
				if (this.tree.location.at(-above--) !== name) return { status: "outside" };
			} else {
				const child = this.#child(current.path, name);
				if (!child) return {
					status: "missing",
					link
				};
				if (child.kind !== "link") {
					current = child;
					continue;
				}
				link = child;
				if (++hops > require_formats.LIMITS.linkHops) return {
					status: "loop",
					link
				};
				if (ABSOLUTE_PATH.test(child.target ?? "")) return {
					status: "outside",
					link
				};
				pending.push(...(child.target ?? "").split("/").reverse());
			}
		}
		return above > 0 ? { status: "outside" } : {
			status: "found",
			entry: current
		};
	}
	find(path) {
		const resolution = this.resolve(path);
		return resolution.status === "found" ? resolution.entry : void 0;
	}
	entryAt(path) {
		const parent = require_formats.folderOf(path);
		if (this.#byName.has(parent)) return this.#child(parent, require_formats.nameOf(path));
		const folder = this.find(parent);
		if (folder?.kind === "folder") return this.#child(folder.path, require_formats.nameOf(path));
		const resolution = this.resolve(path);
		return resolution.status === "submodule" ? resolution.link : void 0;
	}
	mayHold(folder, name) {
		return name === "" || name === "." || name === ".." || !this.#byName.has(folder) || !!this.#child(folder, name);
	}
	peek(path) {
		const entry = this.find(path);
		try {
			return entry?.kind === "file" ? this.read(entry) : void 0;
		} catch {
			return;
		}
	}
	read(entry, keep = true) {
		const recent = this.#recent.get(entry.path);
		if (recent) return recent;
		const { bytes, size, executable } = this.tree.read(entry, 0, require_formats.LIMITS.windowBytes);
		const file = new require_formats.SourceFile(entry.path, bytes, {
			size,
			executable
		});
		this.#read.add(file);
		if (keep) this.keep(file);
		return file;
	}
	digestOf(path) {
		const entry = this.find(path);
		if (entry) this.consulted.add(entry.path);
		if (entry?.commit) return require_formats.sha256(entry.commit);
		return entry?.kind === "file" ? fileDigest(this.tree, entry) : void 0;
	}
	release(file) {
		if (this.#read.has(file)) file.release(() => this.tree.read({
			path: file.path,
			kind: "file"
		}, 0, require_formats.LIMITS.windowBytes).bytes);
	}
	keep(file) {
		this.consulted.add(file.path);
		if (this.#recent.has(file.path)) return;
		this.#recent.set(file.path, file);
		this.#recentBytes += heldBytesOf(file);
		for (const [path, oldest] of this.#recent) {
			if (this.#recentBytes <= CACHED_BYTES || oldest === file) break;
			this.#recent.delete(path);
			this.#recentBytes -= heldBytesOf(oldest);
		}
	}
	#child(folder, name) {
		let byName = this.#byName.get(folder);
		if (!byName) {
			const entries = this.list(folder);
			byName = new Map();
			for (const entry of entries) {
				const own = require_formats.nameOf(entry.path);
				byName.set(own, entry).set(`/${own.toLowerCase()}`, entry);
			}
			this.#byName.set(folder, byName);
		}
		return byName.get(name) ?? byName.get(`/${name.toLowerCase()}`);
	}
};
var OPEN_FLAGS = node_fs.constants.O_RDONLY | (node_fs.constants.O_NOFOLLOW ?? 0) | (node_fs.constants.O_NONBLOCK ?? 0);
function kindOf(dirent) {
	if (dirent.isFile()) return "file";
	if (dirent.isDirectory()) return "folder";
	return dirent.isSymbolicLink() ? "link" : "special";
}
var FolderTree = class {
	location;
	root;
	#rawPaths = new Map();
	constructor(root) {
		this.root = (0, node_path.resolve)(root);
		this.location = this.root.split(node_path.sep).filter(Boolean);
	}
	list(folder) {
		const onDisk = this.#onDisk(folder);
		const dirents = (0, node_fs.readdirSync)(onDisk, { withFileTypes: true });
		return (typeof onDisk === "string" && !dirents.some((dirent) => dirent.name.includes("\ufffd")) ? dirents.map((dirent) => this.#entry(require_formats.joinPath(folder, dirent.name), dirent)) : this.#listByBytes(folder, Buffer.from(onDisk))).sort((a, b) => require_formats.compareText(a.path, b.path));
	}
	read(entry, offset, length) {
		const descriptor = (0, node_fs.openSync)(this.#onDisk(entry.path), OPEN_FLAGS);
		try {
			const stats = (0, node_fs.fstatSync)(descriptor);
			if (!stats.isFile()) throw new Error("it is not a regular file");
			const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, stats.size - offset)));
			let filled = 0;
			for (let count = -1; filled < bytes.length && count !== 0; filled += count) count = (0, node_fs.readSync)(descriptor, bytes, filled, bytes.length - filled, offset + filled);
			return {
				bytes: bytes.subarray(0, filled),
				size: stats.size,
				executable: (stats.mode & 73) !== 0
			};
		} finally {
			(0, node_fs.closeSync)(descriptor);
		}
	}
	#listByBytes(folder, onDisk) {
		const taken = new Set();
		return (0, node_fs.readdirSync)(onDisk, {
			withFileTypes: true,
			encoding: "buffer"
		}).map((dirent) => {
			let path = require_formats.joinPath(folder, dirent.name.toString());
			if (taken.has(path)) path = require_formats.joinPath(folder, `${taken.size}\ufffd${dirent.name}`);
			taken.add(path);
			const raw = Buffer.concat([
				onDisk,
				Buffer.from("/"),
				dirent.name
			]);
			if (!(0, node_buffer.isUtf8)(raw) || path.includes("\ufffd")) this.#rawPaths.set(path, raw);
			return this.#entry(path, dirent);
		});
	}
	#entry(path, dirent) {
		const kind = kindOf(dirent);
		if (kind !== "link") return {
			path,
			kind
		};
		return {
			path,
			kind,
			target: (0, node_fs.readlinkSync)(this.#onDisk(path)).replaceAll(node_path.sep, "/")
		};
	}
	#onDisk(path) {
		return this.#rawPaths.get(path) ?? `${this.root}/${path}`;
	}
};
Object.defineProperty(exports, "FolderTree", {
	enumerable: true,
	get: function() {
		return FolderTree;
	}
});
Object.defineProperty(exports, "Repository", {
	enumerable: true,
	get: function() {
		return Repository;
	}
});
