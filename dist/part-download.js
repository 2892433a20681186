let node_child_process = require("node:child_process");
let node_events = require("node:events");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
var DOWNLOAD_LIMITS = {
	bytes: require_formats.LIMITS.downloadBytes,
	seconds: require_formats.LIMITS.downloadMilliseconds / 1e3,
	silentSeconds: require_formats.LIMITS.silentMilliseconds / 1e3
};
var POLL_MILLISECONDS = 200;
var KEPT_STDERR_CHARS = 8e3;
var SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
var HAS_SESSIONS = process.platform !== "win32";
function bytesIn(folder) {
	try {
		return (0, node_fs.readdirSync)(folder, { withFileTypes: true }).reduce((sum, entry) => {
			const path = (0, node_path.join)(folder, entry.name);
			return sum + (entry.isDirectory() ? bytesIn(path) : (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.size ?? 0);
		}, 0);
	} catch {
		return 0;
	}
}
function stop(child) {
	try {
		if (HAS_SESSIONS && child.pid) process.kill(-child.pid, "SIGKILL");
		else child.kill("SIGKILL");
	} catch {}
	child.stdout?.destroy();
	child.stderr?.destroy();
}
function onInterrupt(cleanUp) {
	const release = () => {
		for (const signal of SIGNALS) process.off(signal, handle);
	};
	const handle = (signal) => {
		release();
		cleanUp();
		if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
	};
	for (const signal of SIGNALS) process.on(signal, handle);
	return release;
}
async function download({ program, args, options, folder }, scratch, limits) {
	const child = (0, node_child_process.spawn)(program, args, {
		...options,
		stdio: [
			"ignore",
			"pipe",
			"pipe"
		],
		detached: HAS_SESSIONS
	});
	const startedAt = Date.now();
	let [heardAt, bytes, stdout, stderr] = [
		startedAt,
		0,
		"",
		""
	];
	let abandoned;
	child.stdout.setEncoding("utf8").on("data", (text) => {
		if (stdout.length < require_formats.LIMITS.windowBytes) stdout += text;
	});
	child.stderr.setEncoding("utf8").on("data", (text) => {
		heardAt = Date.now();
		stderr += text;
		if (stderr.length > KEPT_STDERR_CHARS) stderr = stderr.slice(-8e3).replace(/^[^\r\n]*[\r\n]/, "");
	});
	const limitReached = () => {
		const now = Date.now();
		const size = bytesIn(folder);
		if (size !== bytes) [bytes, heardAt] = [size, now];
		if (bytes > limits.bytes) return `the download is larger than ${limits.bytes / require_formats.MB} MB`;
		if (now - startedAt > limits.seconds * 1e3) return `the download took more than ${limits.seconds} seconds`;
		return now - heardAt > limits.silentSeconds * 1e3 ? `the remote was silent for ${limits.silentSeconds} seconds` : void 0;
	};
	const watch = setInterval(() => {
		abandoned ??= limitReached();
		if (abandoned) stop(child);
	}, POLL_MILLISECONDS);
	const release = onInterrupt(() => {
		abandoned = "the download was interrupted";
		stop(child);
		scratch.remove();
	});
	try {
		const [status] = await (0, node_events.once)(child, "close");
		abandoned ??= limitReached();
		if (abandoned) throw new require_formats.AgentLintError(abandoned);
		return {
			ok: status === 0,
			stdout,
			stderr
		};
	} finally {
		clearInterval(watch);
		release();
	}
}
Object.defineProperty(exports, "DOWNLOAD_LIMITS", {
	enumerable: true,
	get: function() {
		return DOWNLOAD_LIMITS;
	}
});
Object.defineProperty(exports, "HAS_SESSIONS", {
	enumerable: true,
	get: function() {
		return HAS_SESSIONS;
	}
});
Object.defineProperty(exports, "download", {
	enumerable: true,
	get: function() {
		return download;
	}
});
