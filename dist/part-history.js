const require_budget = require("./part-budget.js");
const require_formats = require("./part-formats.js");
const require_group = require("./part-group.js");
const require_catalogue = require("./part-catalogue.js");
const require_blobs = require("./part-blobs.js");
const require_run = require("./part-run.js");
var RAW_DIFF = [
	"--raw",
	"-z",
	"--no-abbrev",
	"--no-renames"
];
function* rawChanges(output) {
	const records = require_run.splitRecords(output);
	let commit = "";
	for (let i = 0; i < records.length; i++) {
		const record = records[i];
		const fields = record.split(" ");
		if (!record.startsWith(":")) commit = record;
		else yield {
			commit,
			mode: fields[(fields.length - 3) / 2] ?? "",
			id: fields.at(-2) ?? "",
			path: records[++i] ?? ""
		};
	}
}
function lastEdits(root, path, from, most) {
	const { stdout } = require_run.tryGit(root, [
		"rev-list",
		`--max-count=${most}`,
		from,
		"--",
		path
	]);
	return stdout.toString().split("\n").filter(Boolean);
}
function requireWithin(name, amount) {
	if (amount > require_formats.LIMITS[name]) throw new require_formats.AgentLintError(`cannot search the history: ${require_formats.formatMessage(require_budget.pastLimit(name), String)}`);
}
var Versions = class {
	byCommit = new Map();
	commits;
	isCut;
	#positions = new Map();
	#blobs;
	#bytes = 0;
	constructor({ repository, revisions, tips = [], isChange }, isWanted) {
		const listing = [
			"rev-list",
			"--parents",
			"--topo-order",
			"--reverse",
			`--max-count=${require_formats.LIMITS.historyCommits + 1}`,
			"--stdin",
			...revisions,
			"--"
		];
		const all = require_run.runGit(repository, listing, { input: tips.map((id) => `${id}\n`).join("") }).toString().split("\n").filter(Boolean);
		requireWithin("historyCommits", all.length);
		const hasParent = (line) => line.includes(" ");
		this.isCut = !all.every(hasParent) && require_run.isShallow(repository);
		const commits = isChange && this.isCut ? all.filter(hasParent) : all;
		this.commits = commits.length;
		const input = commits.map((line) => `${line.split(" ", isChange ? 1 : 2).join(" ")}\n`).join("");
		const diff = [
			"diff-tree",
			"--stdin",
			"-r",
			"-c",
			"--root",
			...RAW_DIFF
		];
		const env = typeof repository === "string" ? {} : { GIT_ALLOC_LIMIT: String(require_formats.LIMITS.historyListBytes) };
		const seen = new Set();
		for (const { commit, mode, id, path } of input ? rawChanges(require_run.runGit(repository, diff, {
			input,
			env
		})) : []) {
			if (!mode.startsWith("100") || seen.size === seen.add(`${id} ${path}`).size) continue;
			requireWithin("historyVersions", seen.size);
			if (!isWanted({
				path,
				id
			})) continue;
			if (!this.#positions.has(id)) this.#positions.set(id, this.#positions.size);
			require_group.append(this.byCommit, commit, {
				path,
				id
			});
		}
		this.#blobs = new require_blobs.BlobReader(repository, [...this.#positions.keys()]);
	}
	treeOf(versions, location) {
		const catalogue = new require_catalogue.Catalogue(require_formats.LIMITS.ownEntries);
		for (const { path, id } of versions) catalogue.add(path, {
			kind: "file",
			id
		});
		return {
			location,
			list: (folder) => catalogue.list(folder, () => ""),
			read: ({ path }, offset, length) => {
				try {
					const position = this.#positions.get(catalogue.get(path)?.id ?? "");
					const blob = this.#blobs.read(position, offset + length);
					const bytes = Buffer.from(blob.bytes.subarray(offset, offset + length));
					this.#bytes += bytes.length;
					requireWithin("historyBytes", this.#bytes);
					return {
						bytes,
						size: blob.size,
						executable: false
					};
				} catch (error) {
					if (error instanceof require_formats.AgentLintError) throw error;
					throw new require_formats.AgentLintError(`cannot read an earlier version of ${path}: ${require_formats.reasonOf(error)}`);
				}
			}
		};
	}
};
Object.defineProperty(exports, "RAW_DIFF", {
	enumerable: true,
	get: function() {
		return RAW_DIFF;
	}
});
Object.defineProperty(exports, "Versions", {
	enumerable: true,
	get: function() {
		return Versions;
	}
});
Object.defineProperty(exports, "lastEdits", {
	enumerable: true,
	get: function() {
		return lastEdits;
	}
});
Object.defineProperty(exports, "rawChanges", {
	enumerable: true,
	get: function() {
		return rawChanges;
	}
});
