const require_formats = require("./part-formats.js");
function irregularEntries(irregularities) {
	return irregularities.map(({ path, ...rest }) => ({
		kind: "irregular-entry",
		span: require_formats.pathSpan(path),
		...rest
	}));
}
var NEEDS_TIDYING = /(?:^|\/)\.{0,2}(?:\/|$)|\.\.\\|^\\|^[A-Za-z]:[/\\]/;
var ESCAPES = /(?:^|[/\\])\.\.(?:[/\\]|$)|^[/\\]|^[A-Za-z]:[/\\]/;
function tidyPath(name) {
	if (!NEEDS_TIDYING.test(name)) return name;
	return (ESCAPES.test(name) ? name.replace(/^[A-Za-z]:/, "").split(/[/\\]/) : name.split("/")).filter((part) => part !== "" && part !== "." && part !== "..").join("/");
}
function escapesRoot(name) {
	return ESCAPES.test(name);
}
var Catalogue = class {
	maxEntries;
	installedAs;
	irregularities = [];
	#folders = new Map([["", new Map()]]);
	#count = 0;
	#copies = 0;
	constructor(maxEntries, installedAs = (name) => name) {
		this.maxEntries = maxEntries;
		this.installedAs = installedAs;
	}
	add(name, item) {
		if (name.length > require_formats.LIMITS.pathChars) throw new require_formats.AgentLintError(`a path is longer than ${require_formats.LIMITS.pathChars} characters`);
		if (item.kind !== "folder") this.#spend(name.length + (item.targetLength ?? 0));
		const path = tidyPath(this.installedAs(name)) || (item.kind === "folder" ? "" : "(no name)");
		if (path !== name && path !== "" && escapesRoot(name)) this.note({
			problem: "escapes",
			path,
			other: name
		});
		if (this.#place(path, item)) return path;
		if (!path.includes("\ufffd")) this.note(this.#collisionAt(path));
		let copy;
		do
			copy = `(copy ${++this.#copies})/${path}`;
		while (!this.#place(copy, item));
		return copy;
	}
	note(irregularity) {
		if (this.irregularities.push(irregularity) > require_formats.LIMITS.irregularEntries) throw new require_formats.AgentLintError(`more than ${require_formats.LIMITS.irregularEntries} of its entries escape or collide`);
	}
	get(path) {
		return this.#folders.get(require_formats.folderOf(path))?.get(require_formats.nameOf(path));
	}
	list(folder, targetOf) {
		return [...this.#folders.get(folder) ?? []].map(([name, item]) => {
			const path = require_formats.joinPath(folder, name);
			return item?.kind === "link" ? {
				path,
				kind: "link",
				target: targetOf(item)
			} : {
				path,
				kind: item?.kind ?? "folder"
			};
		}).sort((a, b) => require_formats.compareText(a.path, b.path));
	}
	*items() {
		for (const [path, folder] of this.#folders) for (const [name, item] of folder) if (item) yield [require_formats.joinPath(path, name), item];
	}
	#place(path, item) {
		if (item.kind === "folder") return this.#folderAt(path) !== void 0;
		const folder = this.#folderAt(require_formats.folderOf(path));
		const name = require_formats.nameOf(path);
		if (!folder || folder.has(name)) return false;
		folder.set(name, item);
		return true;
	}
	#folderAt(path) {
		const known = this.#folders.get(path);
		if (known) return known;
		const parent = this.#folderAt(require_formats.folderOf(path));
		if (!parent || parent.has(require_formats.nameOf(path))) return void 0;
		this.#spend(path.length);
		const folder = new Map();
		parent.set(require_formats.nameOf(path), void 0);
		this.#folders.set(path, folder);
		return folder;
	}
	#collisionAt(path) {
		for (let above = require_formats.folderOf(path); above !== ""; above = require_formats.folderOf(above)) {
			const item = this.get(above);
			if (item) return {
				problem: item.kind === "link" ? "through-link" : "duplicate",
				path: above,
				other: path
			};
		}
		return {
			problem: "duplicate",
			path,
			other: path
		};
	}
	#spend(chars) {
		this.#count += 1 + (chars >> 8);
		if (this.#count > this.maxEntries) throw new require_formats.AgentLintError(`it has more than ${this.maxEntries} entries`);
	}
};
Object.defineProperty(exports, "Catalogue", {
	enumerable: true,
	get: function() {
		return Catalogue;
	}
});
Object.defineProperty(exports, "escapesRoot", {
	enumerable: true,
	get: function() {
		return escapesRoot;
	}
});
Object.defineProperty(exports, "irregularEntries", {
	enumerable: true,
	get: function() {
		return irregularEntries;
	}
});
Object.defineProperty(exports, "tidyPath", {
	enumerable: true,
	get: function() {
		return tidyPath;
	}
});
