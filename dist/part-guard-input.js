Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_tty = require("node:tty");
let node_path = require("node:path");
const require_lazy = require("./part-lazy.js");
function nested(matcher, unitsPerSecond = 1) {
	return (command, seconds) => ({
		matcher,
		hooks: [{
			type: "command",
			command,
			timeout: seconds * unitsPerSecond
		}]
	});
}
function denial(permissionDecisionReason) {
	return {
		permissionDecision: "deny",
		permissionDecisionReason
	};
}
function claudeRefusal(reason) {
	return { hookSpecificOutput: {
		hookEventName: "PreToolUse",
		...denial(reason)
	} };
}
var GUARD_HOOKS = [
	{
		names: ["claude-code", "claude"],
		folder: ".claude",
		file: "settings.json",
		event: "PreToolUse",
		entry: nested("Bash|PowerShell"),
		refusal: claudeRefusal
	},
	{
		names: ["codex"],
		folder: ".codex",
		file: "hooks.json",
		event: "PreToolUse",
		entry: nested("Bash"),
		refusal: claudeRefusal,
		afterInstall: "Codex skips the hook until you trust it in /hooks."
	},
	{
		names: ["gemini-cli", "gemini"],
		folder: ".gemini",
		file: "settings.json",
		event: "BeforeTool",
		entry: nested("run_shell_command", 1e3),
		refusal: (reason) => ({
			decision: "deny",
			reason
		})
	},
	{
		names: ["cursor"],
		folder: ".cursor",
		file: "hooks.json",
		header: { version: 1 },
		event: "beforeShellExecution",
		entry: (command, timeout) => ({
			command,
			timeout
		}),
		refusal: (reason) => ({
			permission: "deny",
			user_message: reason,
			agent_message: reason
		})
	},
	{
		names: ["copilot"],
		folder: ".copilot",
		file: "hooks/agent-lint.json",
		header: { version: 1 },
		event: "preToolUse",
		entry: (command, timeoutSec) => ({
			type: "command",
			bash: command,
			powershell: command,
			timeoutSec
		}),
		refusal: denial
	}
];
function guardHookOf(name) {
	return GUARD_HOOKS.find(({ names }) => names.includes(name.toLowerCase()));
}
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function shellCallIn(input) {
	const event = JSON.parse(input);
	if (!isObject(event)) throw new Error("it is not a JSON object");
	const tool = String(event.tool_name ?? event.toolName ?? "shell");
	if (!/^(?:bash|(?:power)?shell|run_shell_command)$/i.test(tool)) return void 0;
	const given = event.tool_input ?? event.toolArgs ?? event;
	const args = typeof given === "string" ? JSON.parse(given) : given;
	if (!isObject(args) || typeof args.command !== "string") throw new Error("it names no command");
	return {
		command: args.command,
		cwd: (0, node_path.resolve)(...[event.cwd, args.dir_path].filter((folder) => typeof folder === "string")),
		isPowerShell: /^powershell$/i.test(tool)
	};
}
var SIGNS = [
	[/\b(?:clone|degit|clawhub|smithery|add-skill|add-mcp)\b/],
	[/\bsubmodule\b/, /\badd\b/],
	[/(?:mcp|plugin|skill|extension|marketplace)\S{0,40}(?: -\S{1,100}){0,8} (?:add|add-json|a|install|i|link|use)[ ;&|)]/],
	[/mcp|modelcontextprotocol/, /\b(?:p?npx|bunx|uvx|pipx)\b/],
	[
		/mcp|modelcontextprotocol/,
		/\b(?:p?npm|yarn|bun|pip3?|uv)\b/,
		/ (?:install|i|add|exec|x|dlx|tool) /
	],
	[/(?:skill|plugin|extension)s?\b/, /\b(?:cp|mv|ln|rsync|tar|unzip|curl|wget)\b/]
];
function mayInstall({ command, cwd }) {
	const addOnFolder = /\/\..{0,100}\/(skill|plugin|extension)s?\b/.exec(cwd)?.[1] ?? "";
	const plain = command.replace(/\\\r?\n|["']/g, "").replace(/\s+/g, " ");
	const words = `${plain} ; ${plain.replaceAll("\\", "")} ; ${addOnFolder}`.toLowerCase();
	return SIGNS.some((patterns) => patterns.every((pattern) => pattern.test(words)));
}
var suspectCall = require_lazy.lazy(async () => {
	const chunks = [];
	for await (const chunk of process.stdin) chunks.push(chunk);
	const call = shellCallIn(new TextDecoder().decode(Buffer.concat(chunks)));
	return call && mayInstall(call) ? call : void 0;
});
async function isUnrelated([agent = "", ...options]) {
	return !!(guardHookOf(agent) && options.every((word, i) => i % 2 === 1 || word === "--host" || word === "--timeout") && !(0, node_tty.isatty)(0)) && await suspectCall().catch(() => true) === void 0;
}
exports.GUARD_HOOKS = GUARD_HOOKS;
exports.guardHookOf = guardHookOf;
exports.isUnrelated = isUnrelated;
exports.suspectCall = suspectCall;
