Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
const require_comments = require("./part-comments.js");
const require_open = require("./part-open2.js");
var TreeWithArchives = class {
	outer;
	location;
	archives = new Map();
	#bytesLeft = require_formats.LIMITS.bundledArchiveBytes;
	constructor(outer) {
		this.outer = outer;
		this.location = outer.location;
	}
	async open(entry) {
		const archive = new require_open.ArchiveTree([], this.#bytesLeft);
		try {
			const { size } = this.outer.read(entry, 0, 0);
			if (size > this.#bytesLeft) return;
			const { bytes } = this.outer.read(entry, 0, size);
			this.#bytesLeft -= size;
			await require_open.fill(archive, entry.path, require_open.bufferInput(bytes), require_comments.formatsIn(bytes));
		} catch {
			return;
		} finally {
			this.#bytesLeft -= archive.store.unpackedBytes;
		}
		const items = [...archive.catalogue.items()];
		const isWhole = items.every(([, item]) => item.kind !== "file" || item.contents);
		this.#bytesLeft -= items.length * require_formats.KB;
		if (isWhole && archive.catalogue.irregularities.length === 0 && this.#bytesLeft >= 0) this.archives.set(`${entry.path}!`, archive);
	}
	list(folder) {
		const inside = this.#locate(folder);
		if (inside) return inside.archive.list(inside.path).map((entry) => ({
			...entry,
			path: require_formats.joinPath(inside.top, entry.path)
		}));
		const entries = this.outer.list(folder);
		const opened = entries.flatMap(({ path }) => this.archives.has(`${path}!`) ? [{
			path: `${path}!`,
			kind: "folder"
		}] : []);
		return opened.length > 0 ? [...entries, ...opened].sort((a, b) => require_formats.compareText(a.path, b.path)) : entries;
	}
	read(entry, offset, length) {
		const inside = this.#locate(entry.path);
		return inside ? inside.archive.read({
			...entry,
			path: inside.path
		}, offset, length) : this.outer.read(entry, offset, length);
	}
	#locate(path) {
		for (let top = path; top.includes("!"); top = require_formats.folderOf(top)) {
			const archive = this.archives.get(top);
			if (archive) return {
				archive,
				top,
				path: path.slice(top.length + 1)
			};
		}
	}
};
exports.TreeWithArchives = TreeWithArchives;
