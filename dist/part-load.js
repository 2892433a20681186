let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_folder = require("./part-folder.js");
const require_config = require("./part-config.js");
function storedFile(repository, path, shownAs = path) {
	const resolution = repository.resolve(path);
	if (resolution.status === "missing" && !resolution.link) return void 0;
	try {
		if (resolution.status !== "found") throw new Error("it links to nothing inside the repository");
		if (resolution.entry.kind !== "file") throw new Error("it is not a regular file");
		const { bytes, size } = repository.tree.read(resolution.entry, 0, require_formats.LIMITS.storedBytes);
		if (size > require_formats.LIMITS.storedBytes) throw new Error(`it is over ${require_formats.LIMITS.storedBytes / require_formats.MB} MB`);
		return new require_formats.SourceFile(shownAs, bytes);
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot read ${shownAs}: ${require_formats.reasonOf(error)}`);
	}
}
function configAt(repository, path) {
	const file = storedFile(repository, path);
	const key = repository.find(path)?.path ?? path;
	const beside = (other) => {
		const target = node_path.posix.join(require_formats.folderOf(key), other);
		if (node_path.win32.isAbsolute(other) || target.startsWith("../")) throw new Error("it is outside the repository");
		const found = configAt(repository, target);
		if (!found) throw new Error("the repository has no such file");
		return found;
	};
	return file && {
		file,
		key,
		tracked: path,
		beside
	};
}
function configIn(repository) {
	const [first, second] = require_formats.CONFIG_FILES.flatMap((name) => configAt(repository, name) ?? []);
	if (first && second) throw new require_formats.AgentLintError(`there are both ${first.key} and ${second.key}; keep one`);
	return first;
}
function configOnDisk(path, shownAs = path, open = configOnDisk) {
	let real;
	try {
		real = (0, node_fs.realpathSync)(path);
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot read ${shownAs}: ${require_formats.reasonOf(error)}`);
	}
	const file = storedFile(new require_folder.Repository(new require_folder.FolderTree((0, node_path.dirname)(real))), (0, node_path.basename)(real), shownAs);
	if (!file) throw new require_formats.AgentLintError(`cannot read ${shownAs}: its folder cannot be listed`);
	return {
		file,
		key: real,
		beside: (other) => open((0, node_path.resolve)((0, node_path.dirname)(real), other))
	};
}
async function configFrom(source) {
	return source ? (await Promise.resolve().then(() => require("./part-parse.js"))).parseConfig(source) : require_config.DEFAULT_CONFIG;
}
function configDigest({ files }) {
	const texts = files.map(({ file }) => file.text);
	return require_formats.sha256(texts.length > 1 ? `\0${JSON.stringify(texts)}` : texts[0] ?? "");
}
Object.defineProperty(exports, "configAt", {
	enumerable: true,
	get: function() {
		return configAt;
	}
});
Object.defineProperty(exports, "configDigest", {
	enumerable: true,
	get: function() {
		return configDigest;
	}
});
Object.defineProperty(exports, "configFrom", {
	enumerable: true,
	get: function() {
		return configFrom;
	}
});
Object.defineProperty(exports, "configIn", {
	enumerable: true,
	get: function() {
		return configIn;
	}
});
Object.defineProperty(exports, "configOnDisk", {
	enumerable: true,
	get: function() {
		return configOnDisk;
	}
});
Object.defineProperty(exports, "storedFile", {
	enumerable: true,
	get: function() {
		return storedFile;
	}
});
