const require_run = require("./part-run.js");
const require_formats = require("./part-formats.js");
const require_path_matcher = require("./part-path-matcher.js");
function liesIn(paths, path) {
	for (let at = path; at !== "" && paths.size > 0; at = require_formats.folderOf(at)) if (paths.has(at)) return true;
	return false;
}
function untrackedPaths(root, which) {
	const listing = require_run.runGit(root, [
		"ls-files",
		"-z",
		"--others",
		"--exclude-standard",
		...which
	]);
	return require_run.splitRecords(listing).map((path) => path.replace(/\/$/, ""));
}
function ignoredByFiles(repository) {
	const rulesByFolder = new Map();
	const rulesIn = (folder) => {
		if (!rulesByFolder.has(folder)) {
			const file = repository.peek(require_formats.joinPath(folder, ".gitignore"));
			rulesByFolder.set(folder, file && require_path_matcher.gitignoreRules(file.text.split("\n")));
		}
		return rulesByFolder.get(folder);
	};
	return (path, isFolder) => {
		for (let folder = path; folder !== "";) {
			folder = require_formats.folderOf(folder);
			const verdict = rulesIn(folder)?.test(path.slice(folder === "" ? 0 : folder.length + 1) + (isFolder ? "/" : ""));
			if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
		}
		return false;
	};
}
function ignoredIn({ root, isGit, paths = [] }, repository) {
	const listed = new Set(isGit ? untrackedPaths(root, ["--ignored", "--directory"]) : []);
	const isIgnored = isGit ? (path) => liesIn(listed, path) : ignoredByFiles(repository);
	const named = new Set(paths.filter((path) => isIgnored(path, repository.find(path)?.kind === "folder")));
	return (path, isFolder) => isIgnored(path, isFolder) && !liesIn(named, path);
}
Object.defineProperty(exports, "ignoredByFiles", {
	enumerable: true,
	get: function() {
		return ignoredByFiles;
	}
});
Object.defineProperty(exports, "ignoredIn", {
	enumerable: true,
	get: function() {
		return ignoredIn;
	}
});
Object.defineProperty(exports, "liesIn", {
	enumerable: true,
	get: function() {
		return liesIn;
	}
});
Object.defineProperty(exports, "untrackedPaths", {
	enumerable: true,
	get: function() {
		return untrackedPaths;
	}
});
