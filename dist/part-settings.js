let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_run = require("./part-run.js");
const require_config = require("./part-config.js");
const require_load = require("./part-load.js");
let node_child_process = require("node:child_process");
let node_os = require("node:os");
const require_workspace = require("./part-workspace.js");
var NAMESPACE = "agent-lint";
var VERIFY_MILLISECONDS = 3e4;
function sshKeygen(args, input, timeout) {
	const options = {
		cwd: (0, node_path.dirname)(process.execPath),
		input,
		timeout,
		encoding: "utf8"
	};
	const { error, status, stdout, stderr } = (0, node_child_process.spawnSync)("ssh-keygen", ["-Y", ...args], options);
	const code = error?.code;
	if (error && code !== "EPIPE") {
		const reason = code === "ENOENT" ? "it is not on the PATH" : require_formats.reasonOf(error);
		throw new require_formats.AgentLintError(`signatures need ssh-keygen from OpenSSH 8.2 or later, which could not be run: ${reason}`);
	}
	return {
		output: status === 0 ? stdout : void 0,
		complaint: stderr.trim().split("\n").at(-1)?.trim() ?? ""
	};
}
function sign(text, keyPath) {
	const { output, complaint } = sshKeygen([
		"sign",
		"-n",
		NAMESPACE,
		"-f",
		keyPath
	], text);
	if (!output) throw new require_formats.AgentLintError(`ssh-keygen could not sign with ${keyPath}: ${complaint}`);
	return output;
}
function publicKeyOf(keyPath) {
	const path = keyPath.endsWith(".pub") ? keyPath : `${keyPath}.pub`;
	return (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isFile() ? (0, node_fs.readFileSync)(path, "utf8").trim() : void 0;
}
function signerOf(text, signature, signers) {
	const keys = signers.map((line) => line.split(" "));
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "agent-lint-"));
	try {
		const [signersPath, signaturePath] = [(0, node_path.join)(folder, "signers"), (0, node_path.join)(folder, "signature")];
		(0, node_fs.writeFileSync)(signersPath, keys.map(([type, key], index) => `${index} ${type} ${key}\n`).join(""));
		(0, node_fs.writeFileSync)(signaturePath, signature);
		const files = [
			"-f",
			signersPath,
			"-s",
			signaturePath
		];
		const principal = sshKeygen(["find-principals", ...files], "", VERIFY_MILLISECONDS).output?.split(/\s/, 1)[0];
		if (!principal) return { failure: require_formats.msg`is damaged, or was made by a key that is not among the signers` };
		const { output } = sshKeygen([
			"verify",
			"-n",
			NAMESPACE,
			"-I",
			principal,
			...files
		], text, VERIFY_MILLISECONDS);
		if (output === void 0) return { failure: require_formats.msg`does not match its contents` };
		return { signer: keys[Number(principal)]?.slice(2).join(" ") || `signer ${Number(principal) + 1}` };
	} finally {
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
	}
}
async function loadLock(repository, signers) {
	const file = require_load.storedFile(repository, require_formats.LOCK_FILE);
	const lock = file && (await Promise.resolve().then(() => require("./part-parse2.js"))).parseLock(file);
	if (signers.length === 0) return { lock };
	if (!file) return { problem: require_formats.msg`${require_formats.LOCK_FILE} is missing` };
	const signature = require_load.storedFile(repository, require_formats.SIGNATURE_FILE);
	if (!signature) return {
		lock,
		problem: require_formats.msg`${file.path} is not signed`
	};
	const { signer, failure } = signerOf(file.text, signature.text, signers);
	return {
		lock,
		signer,
		problem: failure && require_formats.msg`the signature of ${file.path} ${failure}`
	};
}
var NO_SETTINGS = {
	config: require_config.DEFAULT_CONFIG,
	comments: "none",
	subjects: []
};
function configSource({ root, cwd, isGit }, named, base) {
	if (named === void 0) return require_load.configIn;
	const isTracked = (path) => base?.find(path) !== void 0 || isGit && require_run.runGit(root, [
		"ls-files",
		"--",
		path
	]).length > 0;
	const trackedAs = (absolute) => {
		return ((0, node_fs.existsSync)(absolute) ? [absolute, (0, node_fs.realpathSync)(absolute)] : [absolute]).map((spelling) => require_workspace.within(root, spelling)).find((path) => path && isTracked(path));
	};
	const absolute = (0, node_path.resolve)(cwd, named);
	const tracked = trackedAs(absolute);
	return (repository) => {
		const open = (path, shownAs = path, inside = trackedAs(path)) => {
			const version = inside ? require_load.configAt(repository, inside) : require_load.configOnDisk(path, shownAs, open);
			if (!version) throw new require_formats.AgentLintError(`cannot read ${shownAs}: no such file or folder`);
			return version;
		};
		return tracked && base ? require_load.configAt(repository, tracked) : open(absolute, named, tracked);
	};
}
function signatureSubjects(problem) {
	return problem ? [{
		kind: "bad-signature",
		span: require_formats.pathSpan(require_formats.LOCK_FILE),
		problem
	}] : [];
}
async function ownSettings(repository, source) {
	const config = await require_load.configFrom(source(repository));
	const { lock, problem } = await loadLock(repository, config.signers);
	return {
		config,
		lock: problem ? void 0 : lock,
		comments: "all",
		subjects: signatureSubjects(problem)
	};
}
async function withCurrentLock(settings, inspection, gitRoot) {
	const { lock, comments, subjects } = settings;
	if (!lock || lock.version === 2) return settings;
	const { assumed, subjects: outdated } = (await Promise.resolve().then(() => require("./part-upgrade.js"))).upgrade(lock, inspection, gitRoot);
	const signed = comments === lock.seal?.suppressed ? assumed.seal?.suppressed : void 0;
	return {
		...settings,
		lock: assumed,
		comments: signed ?? comments,
		subjects: [...subjects, ...outdated]
	};
}
Object.defineProperty(exports, "NO_SETTINGS", {
	enumerable: true,
	get: function() {
		return NO_SETTINGS;
	}
});
Object.defineProperty(exports, "configSource", {
	enumerable: true,
	get: function() {
		return configSource;
	}
});
Object.defineProperty(exports, "loadLock", {
	enumerable: true,
	get: function() {
		return loadLock;
	}
});
Object.defineProperty(exports, "ownSettings", {
	enumerable: true,
	get: function() {
		return ownSettings;
	}
});
Object.defineProperty(exports, "publicKeyOf", {
	enumerable: true,
	get: function() {
		return publicKeyOf;
	}
});
Object.defineProperty(exports, "sign", {
	enumerable: true,
	get: function() {
		return sign;
	}
});
Object.defineProperty(exports, "signatureSubjects", {
	enumerable: true,
	get: function() {
		return signatureSubjects;
	}
});
Object.defineProperty(exports, "signerOf", {
	enumerable: true,
	get: function() {
		return signerOf;
	}
});
Object.defineProperty(exports, "withCurrentLock", {
	enumerable: true,
	get: function() {
		return withCurrentLock;
	}
});
