Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_child_process = require("node:child_process");
let node_events = require("node:events");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
var IS_WINDOWS = process.platform === "win32";
function isProgram(path) {
	try {
		const stats = (0, node_fs.statSync)(path);
		return stats.isFile() && (IS_WINDOWS || (stats.mode & 73) !== 0);
	} catch {
		return false;
	}
}
function findProgram(name) {
	const folders = (process.env.PATH ?? "").split(node_path.delimiter).filter(node_path.isAbsolute);
	const endings = IS_WINDOWS && !/\.(?:exe|cmd|bat)$/i.test(name) ? [
		".exe",
		".cmd",
		".bat"
	] : [""];
	return ((0, node_path.basename)(name) === name ? folders.map((folder) => (0, node_path.join)(folder, name)) : [(0, node_path.resolve)(name)]).flatMap((path) => endings.map((ending) => path + ending)).find(isProgram);
}
function batchLine(words) {
	if (words.some((word) => /["%\r\n]/.test(word))) throw new require_formats.AgentLintError(`${words[0]} is a batch file, whose arguments cannot hold ", % or a line break`);
	return words.map((word) => `"${word.replace(/\\{1,100}$/, "$&$&")}"`).join(" ");
}
async function startProgram(path, args, cwd) {
	const options = {
		cwd,
		stdio: "inherit"
	};
	const env = {
		...process.env,
		NoDefaultCurrentDirectoryInExePath: "1"
	};
	const child = IS_WINDOWS && !/\.exe$/i.test(path) ? (0, node_child_process.spawn)(batchLine([path, ...args]), {
		...options,
		env,
		shell: true
	}) : (0, node_child_process.spawn)(path, args, options);
	for (const signal of ["SIGINT", "SIGQUIT"]) process.on(signal, () => void 0);
	for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
	try {
		const [status, signal] = await (0, node_events.once)(child, "exit");
		process.exitCode = status ?? 128 + node_os.constants.signals[signal];
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot start ${path}: ${require_formats.reasonOf(error)}`);
	}
}
exports.findProgram = findProgram;
exports.startProgram = startProgram;
