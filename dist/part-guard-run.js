Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_tty = require("node:tty");
const require_guard_input = require("./part-guard-input.js");
const require_formats = require("./part-formats.js");
const require_output = require("./part-output.js");
const require_start_program = require("./part-start-program.js");
var SPARE_SECONDS = 15;
var ownScript = () => (0, node_fs.realpathSync)(process.argv[1]);
var hostArguments = ({ host = [] }) => host.flatMap((name) => ["--host", name]);
var secondsOf = ({ timeout }) => timeout ?? require_formats.LIMITS.guardMilliseconds / 1e3;
function ownCommand() {
	const script = ownScript();
	if (/[/\\](?:_npx|dlx)[/\\]/.test(script)) throw new require_formats.AgentLintError("this copy lies in a cache that may be emptied; install agent-lint globally first");
	const onPath = require_start_program.findProgram("agent-lint");
	if (onPath && !onPath.includes("node_modules") && (0, node_fs.realpathSync)(onPath) === script) return "agent-lint";
	const path = process.platform === "win32" ? script.replaceAll("\\", "/") : script;
	if (/["$`%\\]/.test(path)) throw new require_formats.AgentLintError(`a shell would misread ${path}; install agent-lint elsewhere`);
	return `node "${path}"`;
}
async function editSettings(agent, options) {
	const { install, timeout } = options;
	const words = [
		"guard",
		agent.names[0],
		...hostArguments(options),
		...timeout ? ["--timeout", timeout] : []
	];
	const entry = install ? agent.entry([ownCommand(), ...words].join(" "), secondsOf(options) + SPARE_SECONDS) : void 0;
	const { path, isChanged } = (await Promise.resolve().then(() => require("./part-hook-file.js"))).setGuard(agent, entry);
	const line = isChanged ? `${install ? "Added the guard to" : "Took the guard out of"} ${path}.` : `The guard is ${install ? "already" : "not"} in ${path}.`;
	await require_output.writeOutput(`${require_formats.inertLine([line, ...install && agent.afterInstall ? [agent.afterInstall] : []].join(" "))}\n`);
}
function judgeInTime(agent, { command, cwd, isPowerShell }, options) {
	const seconds = secondsOf(options);
	const args = [
		ownScript(),
		"guard",
		agent,
		"--judge",
		...hostArguments(options)
	];
	const { stdout, status, error } = (0, node_child_process.spawnSync)(process.execPath, args, {
		input: JSON.stringify({
			command,
			cwd,
			tool_name: isPowerShell ? "PowerShell" : "Bash"
		}),
		cwd: (0, node_path.dirname)(process.execPath),
		encoding: "utf8",
		timeout: seconds * 1e3,
		windowsHide: true
	});
	const last = JSON.parse(stdout?.split("\n").at(-2) ?? "{}");
	if (status === 0 && !error) return last;
	const isLate = error?.code === "ETIMEDOUT";
	return {
		...last,
		objection: isLate ? `its scan did not finish in ${require_formats.counted(seconds, "second")}` : "its scan failed"
	};
}
async function runGuard(name, options) {
	const agent = require_guard_input.guardHookOf(name);
	if (!agent) throw new require_formats.AgentLintError(`the agent must be one of ${require_guard_input.GUARD_HOOKS.map(({ names }) => names[0]).join(", ")}`);
	if (options.install || options.uninstall) return editSettings(agent, options);
	if ((0, node_tty.isatty)(0)) throw new require_formats.AgentLintError(`guard is a hook, which an agent starts; set it up with --install`);
	const call = await require_guard_input.suspectCall().catch((error) => {
		throw new require_formats.AgentLintError(`cannot read the hook's input: ${error instanceof SyntaxError ? "it is not JSON" : require_formats.reasonOf(error)}`);
	});
	if (!call) return;
	if (options.judge) {
		const { judge } = await Promise.resolve().then(() => require("./part-judge.js"));
		for await (const step of judge(call, options.host ?? [])) await require_output.writeOutput(`${JSON.stringify(step)}\n`);
		return;
	}
	const { objection, scan } = judgeInTime(name, call, options);
	if (!objection) return;
	const reason = `agent-lint refused this command: ${objection}. Do not get round this check. Tell the user, who can ${scan ? `review it with: ${scan}` : "review it and run it themselves."}`;
	await require_output.writeOutput(`${JSON.stringify(agent.refusal(reason))}\n`);
}
exports.runGuard = runGuard;
