let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_catalogue = require("./part-catalogue.js");
const require_blobs = require("./part-blobs.js");
const require_run = require("./part-run.js");
var FOREIGN_LIMITS = {
	entries: require_formats.LIMITS.fetchedEntries,
	listingBytes: require_formats.LIMITS.fetchedListingBytes,
	contentBytes: require_formats.LIMITS.fetchedBytes
};
var OWN_LIMITS = {
	entries: require_formats.LIMITS.ownEntries,
	listingBytes: require_formats.LIMITS.gitOutputBytes,
	contentBytes: Number.POSITIVE_INFINITY
};
var KINDS = new Map([
	["040000", "folder"],
	["120000", "link"],
	["160000", "submodule"]
]);
var GitTree = class {
	location;
	#catalogue;
	#files;
	#links;
	constructor(repository, listing, location) {
		this.location = location;
		const limits = typeof repository === "string" ? OWN_LIMITS : FOREIGN_LIMITS;
		const { ok, stdout, truncated, complaint } = require_run.tryGit(repository, listing, { maxBytes: limits.listingBytes });
		if (truncated) throw new require_formats.AgentLintError(`its list of files is longer than ${limits.listingBytes / require_formats.MB} MB`);
		if (!ok) throw new require_formats.AgentLintError(`git cannot list the files: ${complaint}`);
		this.#catalogue = new require_catalogue.Catalogue(limits.entries);
		const files = [];
		const links = [];
		let contentBytes = 0;
		for (const { mode, id, size, name } of recordsIn(stdout.toString(), listing[0] === "ls-files")) {
			const kind = KINDS.get(mode) ?? "file";
			const position = kind === "file" ? files.push(id) - 1 : kind === "link" ? links.push(id) - 1 : -1;
			const targetLength = kind === "link" ? size : 0;
			this.#catalogue.add(name, {
				kind,
				id,
				size,
				targetLength,
				executable: mode === "100755",
				position
			});
			contentBytes += size;
		}
		if (contentBytes > limits.contentBytes) throw new require_formats.AgentLintError(`its files come to more than ${limits.contentBytes / require_formats.MB} MB`);
		this.#files = new require_blobs.BlobReader(repository, files);
		this.#links = new require_blobs.BlobReader(repository, links);
	}
	get irregularities() {
		return this.#catalogue.irregularities;
	}
	items() {
		return this.#catalogue.items();
	}
	list(folder) {
		return this.#catalogue.list(folder, ({ position }) => this.#links.read(position, require_formats.LIMITS.pathChars).bytes.toString("utf8", 0, require_formats.LIMITS.pathChars)).map((entry) => entry.kind === "submodule" ? {
			...entry,
			commit: this.#catalogue.get(entry.path)?.id
		} : entry);
	}
	read(entry, offset, length) {
		const item = this.#catalogue.get(entry.path);
		if (item?.kind !== "file") throw new Error("it is not a regular file");
		const { bytes, size } = this.#files.read(item.position, offset + length);
		return {
			bytes: Buffer.from(bytes.subarray(offset, offset + length)),
			size,
			executable: item.executable
		};
	}
};
function* recordsIn(text, isIndex) {
	let previous;
	for (let start = 0, end = text.indexOf("\0"); end >= 0; start = end + 1, end = text.indexOf("\0", start)) {
		const tab = text.indexOf("	", start);
		const name = text.slice(tab + 1, end);
		if (isIndex && text[tab - 1] !== "0" && (text[tab - 1] === "1" || name === previous)) continue;
		previous = name;
		const idStart = isIndex ? start + 7 : text.indexOf(" ", start + 7) + 1;
		const space = text.indexOf(" ", idStart);
		const idEnd = space >= 0 && space < tab ? space : tab;
		const size = isIndex || idEnd === tab ? 0 : Number(text.slice(idEnd, tab)) || 0;
		yield {
			mode: text.slice(start, start + 6),
			id: text.slice(idStart, idEnd),
			size,
			name
		};
	}
}
function locationOf(repository) {
	return typeof repository === "string" ? (0, node_path.resolve)(repository).split(node_path.sep).filter(Boolean) : [];
}
function commitTree(repository, revision, location = locationOf(repository)) {
	const commit = require_run.COMMIT_ID.test(revision) ? revision : require_run.resolveCommit(repository, revision);
	if (!commit) throw new require_formats.AgentLintError(`the repository has no commit named ${revision}`);
	return new GitTree(repository, [
		"ls-tree",
		"-r",
		"-t",
		"-z",
		"--full-tree",
		...typeof repository === "string" ? [] : ["--long"],
		commit
	], location);
}
var LIST_INDEX = [
	"ls-files",
	"--stage",
	"-z"
];
function indexTree(root) {
	return new GitTree(root, LIST_INDEX, locationOf(root));
}
Object.defineProperty(exports, "GitTree", {
	enumerable: true,
	get: function() {
		return GitTree;
	}
});
Object.defineProperty(exports, "LIST_INDEX", {
	enumerable: true,
	get: function() {
		return LIST_INDEX;
	}
});
Object.defineProperty(exports, "commitTree", {
	enumerable: true,
	get: function() {
		return commitTree;
	}
});
Object.defineProperty(exports, "indexTree", {
	enumerable: true,
	get: function() {
		return indexTree;
	}
});
