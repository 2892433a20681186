let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
var SYSTEM = "(system)";
var HOME_NAME = /^(?:~|\$\{?(?:HOME|userHome)\}?|%USERPROFILE%)(?=\/|$)/;
var ANY_HOME = /^(?:\/root|\/(?:home|Users)\/[^/]+)(?=\/|$)/;
function plain(path) {
	return node_path.posix.normalize(path.replaceAll("\\", "/").replace(/^(?:\/\/\?\/)?[A-Za-z]:(?=\/)/, ""));
}
var HomeTree = class {
	location = [];
	root;
	#folder;
	#system;
	#spellings;
	constructor(folder, systemRoot) {
		try {
			this.root = (0, node_fs.realpathSync)(folder);
			this.#folder = new require_folder.FolderTree(this.root);
			this.#folder.list("");
		} catch (error) {
			throw new require_formats.AgentLintError(`cannot open ${folder}: ${require_formats.reasonOf(error)}`);
		}
		this.#system = systemRoot === void 0 ? void 0 : new require_folder.FolderTree(systemRoot);
		this.#spellings = [(0, node_path.resolve)(folder), this.root].map(plain);
	}
	pathOf(written) {
		const path = plain(written.replaceAll("\\", "/").replace(HOME_NAME, () => this.root)).replace(/(?<=.)\/$/, "");
		if (!path.startsWith("/")) return void 0;
		const home = this.#spellings.find((spelling) => require_formats.isUnder(path, spelling)) ?? (this.#system ? void 0 : ANY_HOME.exec(path)?.[0]);
		if (home !== void 0) return path.slice(home.length + 1);
		return this.#system && require_formats.joinPath(SYSTEM, path.slice(1));
	}
	placeOf(folder) {
		return this.pathOf(folder) ?? (folder.startsWith("/") ? folder.slice(1) : void 0);
	}
	list(folder) {
		const [tree, inner, prefix] = this.#split(folder);
		const entries = tree.list(inner).map((entry) => {
			const path = require_formats.joinPath(prefix, entry.path);
			if (entry.target === void 0) return {
				...entry,
				path
			};
			const from = `${prefix ? "" : this.root.replaceAll(node_path.sep, "/")}/${inner}`;
			const target = plain(entry.target);
			const reached = this.pathOf(node_path.posix.isAbsolute(target) ? target : `${from}/${target}`);
			if (reached === void 0) return {
				...entry,
				path
			};
			return {
				...entry,
				path,
				target: node_path.posix.relative(`/${require_formats.folderOf(path)}`, `/${reached}`) || "."
			};
		});
		if (folder !== "" || !this.#system) return entries;
		const system = {
			path: SYSTEM,
			kind: "folder"
		};
		return [...entries.filter(({ path }) => path !== SYSTEM), system].sort((a, b) => require_formats.compareText(a.path, b.path));
	}
	read(entry, offset, length) {
		const [tree, path] = this.#split(entry.path);
		return tree.read({
			...entry,
			path
		}, offset, length);
	}
	#split(path) {
		return this.#system && require_formats.isUnder(path, SYSTEM) ? [
			this.#system,
			path.slice(9),
			SYSTEM
		] : [
			this.#folder,
			path,
			""
		];
	}
};
Object.defineProperty(exports, "HomeTree", {
	enumerable: true,
	get: function() {
		return HomeTree;
	}
});
