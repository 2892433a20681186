let node_child_process = require("node:child_process");
const require_formats = require("./part-formats.js");
let node_os = require("node:os");
let node_path = require("node:path");
var SETTINGS = [
	`core.hooksPath=${node_os.devNull}`,
	"core.fsmonitor=",
	"core.quotePath=false",
	"color.ui=never",
	"credential.interactive=never",
	"gc.auto=0",
	"maintenance.auto=false",
	"submodule.recurse=false",
	"log.showSignature=false"
];
var FOREIGN_SETTINGS = ["core.commitGraph=false", "core.multiPackIndex=false"];
var REPOSITORY_VARIABLES = [
	"GIT_ALTERNATE_OBJECT_DIRECTORIES",
	"GIT_COMMON_DIR",
	"GIT_DIR",
	"GIT_GRAFT_FILE",
	"GIT_IMPLICIT_WORK_TREE",
	"GIT_INDEX_FILE",
	"GIT_NAMESPACE",
	"GIT_OBJECT_DIRECTORY",
	"GIT_PREFIX",
	"GIT_QUARANTINE_PATH",
	"GIT_SHALLOW_FILE",
	"GIT_WORK_TREE"
];
var TRANSPORTS = "file:git:http:https:ssh";
function environmentFor(repository, inherited) {
	const env = {
		...inherited,
		GIT_ALLOW_PROTOCOL: TRANSPORTS,
		GIT_OPTIONAL_LOCKS: "0",
		GIT_TERMINAL_PROMPT: "0",
		GIT_ASKPASS: "",
		SSH_ASKPASS_REQUIRE: "never",
		GCM_INTERACTIVE: "never",
		LC_ALL: "C"
	};
	if (typeof repository === "string") {
		for (const name of ["GIT_DIR", "GIT_WORK_TREE"]) if (env[name]) env[name] = (0, node_path.resolve)(env[name]);
		return env;
	}
	for (const name of REPOSITORY_VARIABLES) delete env[name];
	return {
		...env,
		GIT_DIR: repository.gitDir,
		GIT_ALLOC_LIMIT: String(require_formats.LIMITS.gitObjectBytes),
		GIT_NO_LAZY_FETCH: "1"
	};
}
function gitCommand(repository, args, env, inherited = process.env) {
	return {
		args: [
			"-C",
			typeof repository === "string" ? (0, node_path.resolve)(repository) : repository.gitDir,
			"--no-pager",
			"--no-replace-objects",
			"--literal-pathspecs",
			...[...SETTINGS, ...typeof repository === "string" ? [] : FOREIGN_SETTINGS].flatMap((setting) => ["-c", setting]),
			...args
		],
		options: {
			cwd: (0, node_path.dirname)(process.execPath),
			env: {
				...environmentFor(repository, inherited),
				...env
			},
			windowsHide: true
		}
	};
}
var COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
var PROGRESS = /: {1,9}\d{1,3}% \(| objects: \d{1,12}(?:, .{1,60})? {0,20}$|^(?:remote: )?Total \d|^From \S|^ [*+!=-] |^remote: *$/;
var ADVICE = /^(?:hint|warning):|^Please make sure you have|^and the repository exists/i;
var MOST_REASONS = 4;
var WORK_TREE_READERS = new Set([
	"diff",
	"diff-files",
	"diff-index",
	"status"
]);
function startFailure(error) {
	const isMissing = error.code === "ENOENT";
	return new require_formats.AgentLintError(`git could not be started: ${isMissing ? "it is not on the PATH" : require_formats.reasonOf(error)}`);
}
function complaintIn(stderr) {
	const lines = stderr.split(/[\r\n]/).filter((line) => line.trim() !== "" && !PROGRESS.test(line));
	const reasons = lines.filter((line) => !ADVICE.test(line));
	const clauses = (reasons.length > 0 ? reasons : lines).map((line) => line.replace(/^(?:fatal|error): /, "").trim());
	return [...new Set(clauses)].slice(0, MOST_REASONS).join(" ").slice(0, 600) || "git gave no reason";
}
function withoutFilters(repository, args) {
	const [verb = "", ...rest] = args;
	if (!WORK_TREE_READERS.has(verb)) return args;
	const plain = verb === "status" ? args : [
		verb,
		"--no-ext-diff",
		"--no-textconv",
		...rest
	];
	if (rest.includes("--cached")) return plain;
	const { stdout } = tryGit(repository, [
		"config",
		"-z",
		"--name-only",
		"--get-regexp",
		"^filter\\."
	]);
	return [...splitRecords(stdout).map((key) => `--config-env=${key}=AGENT_LINT_EMPTY`), ...plain];
}
function queryCommand(repository, args, env) {
	return gitCommand(repository, withoutFilters(repository, args), {
		...env,
		AGENT_LINT_EMPTY: ""
	});
}
function tryGit(repository, args, options = {}) {
	const { input, maxBytes = require_formats.LIMITS.gitOutputBytes } = options;
	const command = queryCommand(repository, args, options.env);
	const { error, status, stdout, stderr } = (0, node_child_process.spawnSync)("git", command.args, {
		...command.options,
		input,
		maxBuffer: maxBytes,
		timeout: require_formats.LIMITS.gitMilliseconds,
		killSignal: "SIGKILL"
	});
	const code = error?.code;
	if (code === "ETIMEDOUT") throw new require_formats.AgentLintError(`git ${args[0]} took more than ${require_formats.LIMITS.gitMilliseconds / 1e3} seconds`);
	if (error && code !== "ENOBUFS" && code !== "EPIPE") throw startFailure(error);
	const truncated = code === "ENOBUFS";
	const complaint = truncated ? `it printed more than ${maxBytes} bytes` : complaintIn(stderr.toString());
	return {
		ok: status === 0 && !truncated,
		isFatal: status === 128,
		stdout,
		truncated,
		complaint
	};
}
function runGit(repository, args, options) {
	const { ok, stdout, complaint } = tryGit(repository, args, options);
	if (ok) return stdout;
	if (args[0] === "diff") runGit(repository, ["rev-parse", "--git-dir"]);
	throw new require_formats.AgentLintError(`git ${args[0]} failed: ${complaint}`);
}
function splitRecords(output) {
	return output.toString().split("\0").slice(0, -1);
}
function resolveCommit(repository, revision) {
	if (revision.startsWith("-") || revision.includes("\0")) return void 0;
	const { ok, isFatal, stdout, complaint } = tryGit(repository, [
		"rev-parse",
		"--verify",
		"--quiet",
		`${revision}^{commit}`
	]);
	if (isFatal) throw new require_formats.AgentLintError(`git cannot look up ${revision}: ${complaint}`);
	return ok ? stdout.toString().trim() : void 0;
}
function isShallow(repository) {
	return runGit(repository, ["rev-parse", "--is-shallow-repository"]).toString().trim() === "true";
}
function isRefName(ref) {
	return ref !== "" && !/^[-+]|[\p{Cc} :*?[\\^~]|\.\.|@\{/u.test(ref);
}
Object.defineProperty(exports, "COMMIT_ID", {
	enumerable: true,
	get: function() {
		return COMMIT_ID;
	}
});
Object.defineProperty(exports, "complaintIn", {
	enumerable: true,
	get: function() {
		return complaintIn;
	}
});
Object.defineProperty(exports, "gitCommand", {
	enumerable: true,
	get: function() {
		return gitCommand;
	}
});
Object.defineProperty(exports, "isRefName", {
	enumerable: true,
	get: function() {
		return isRefName;
	}
});
Object.defineProperty(exports, "isShallow", {
	enumerable: true,
	get: function() {
		return isShallow;
	}
});
Object.defineProperty(exports, "queryCommand", {
	enumerable: true,
	get: function() {
		return queryCommand;
	}
});
Object.defineProperty(exports, "resolveCommit", {
	enumerable: true,
	get: function() {
		return resolveCommit;
	}
});
Object.defineProperty(exports, "runGit", {
	enumerable: true,
	get: function() {
		return runGit;
	}
});
Object.defineProperty(exports, "splitRecords", {
	enumerable: true,
	get: function() {
		return splitRecords;
	}
});
Object.defineProperty(exports, "startFailure", {
	enumerable: true,
	get: function() {
		return startFailure;
	}
});
Object.defineProperty(exports, "tryGit", {
	enumerable: true,
	get: function() {
		return tryGit;
	}
});
