const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_formats = require("./part-formats.js");
const require_review_text = require("./part-review-text.js");
const require_style = require("./part-style.js");
var summary_exports = require_rolldown_runtime.__exportAll({
	countsOf: () => countsOf,
	outcomeOf: () => outcomeOf
});
var COUNTABLE_ROLE = /^(?:skill|script|rule|command|subagent|reference|workflow)$/;
function placeOf({ path, line }) {
	return `${require_formats.visible(path)}:${line}`;
}
function sizeOf(bytes) {
	if (bytes < 1e3) return `${bytes} B`;
	return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
function describeCommand({ origin, name }) {
	return `${origin === "mcp-server" ? "MCP server" : origin.replaceAll("-", " ")} ${name}`;
}
function namesOf({ agents }, ids, most = 3) {
	return require_formats.listed(ids.map((id) => agents.find((agent) => agent.id === id)?.name ?? id), most);
}
function targetOf({ target, commit, package: archive, since }) {
	return `${target}${archive ? ` at version ${archive.version}` : commit ? ` at commit ${commit}` : ""}${since ? `, since ${since}` : ""}`;
}
function outcomeOf(result) {
	if (result.passed) return "Passed";
	if (require_formats.hasFailed(result)) return "Failed";
	return result.review?.status === "unfinished" ? "Review unfinished" : "Unfinished";
}
function countsOf({ counts }) {
	const parts = require_formats.LEVELS.filter((level) => counts[level] > 0).map((level) => require_formats.counted(counts[level], level));
	return parts.length > 0 ? parts.join(", ") : "no findings";
}
function thresholdOf({ policy, failOn }) {
	return `policy ${policy}, fails on ${{
		error: "errors",
		warning: "warnings and errors",
		note: "any finding",
		never: "nothing"
	}[failOn]}`;
}
function closingLine(result, paint = (text) => text) {
	const elsewhere = require_formats.hasFailed(result) && !require_formats.reachesFailingLevel(result) ? " here, but what it points to fails" : "";
	return `${paint(outcomeOf(result))}: ${countsOf(result)}${elsewhere} (${thresholdOf(result)}).`;
}
function totalsOf(results, failures) {
	const tally = new Map([
		["failed", 0],
		["review unfinished", 0],
		["not scanned", failures.length]
	]);
	for (const outcome of results.map((result) => outcomeOf(result).toLowerCase())) tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
	const parts = [...tally].flatMap(([outcome, count]) => count > 0 ? `${count} ${outcome}` : []);
	return `${[require_formats.counted(results.length + failures.length, "target"), parts.join(", ")].filter(Boolean).join(": ")}.`;
}
function nothingIn(results, failures = []) {
	return failures.length > 0 || results.some(({ verdict }) => verdict.unread.length > 0) ? "nothing in what was read; unknown for the rest" : "nothing";
}
function noChangeOf({ inventory }) {
	return `${inventory.unread.length > 0 ? "What was read of this change" : "This change"} adds or removes no hook, server, command, host or permission.`;
}
function runsOf({ commands, unread }, unasked) {
	const count = (trigger) => commands.filter((command) => command.trigger === trigger).length;
	const [onRequest, unregistered] = [count("request"), count("registration")];
	const mayRunMore = unread.some((file) => file.unasked);
	return [
		unasked > 0 ? `${mayRunMore ? "at least " : ""}${require_formats.counted(unasked, "command")} automatically` : mayRunMore ? "unknown, since not all that takes effect was read" : "nothing automatically",
		...onRequest > 0 ? [`${onRequest} on request`] : [],
		...unregistered > 0 ? [`${unregistered} if your own settings name them`] : []
	];
}
function overviewOf({ inventory, changes, verdict }) {
	const { loaded, commands, connections, permissions, unread } = inventory;
	const unasked = commands.filter(({ trigger }) => trigger !== "request" && trigger !== "registration");
	const roles = new Map();
	for (const { role } of loaded) roles.set(role, (roles.get(role) ?? 0) + 1);
	const whole = {
		Loads: [...roles].sort((a, b) => b[1] - a[1]).map(([role, count]) => require_formats.counted(count, COUNTABLE_ROLE.test(role) ? role : `${role.replace("mcp", "MCP")} file`)),
		Runs: loaded.length + unread.length > 0 ? runsOf(inventory, unasked.length) : [],
		Reaches: [...new Set([...connections.flatMap(({ host }) => host ?? []), ...unasked.flatMap(({ hosts }) => hosts)])],
		Allows: permissions.length > 0 ? [require_formats.counted(permissions.length, "permission setting")] : []
	};
	const lists = {
		"Not read": verdict.unread.map(require_formats.visible),
		...changes ? {} : whole
	};
	return Object.entries(lists).flatMap(([label, items]) => items.length > 0 ? {
		label,
		items
	} : []);
}
function coverageOf({ coverage, inventory, omitted, review, package: archive }, room = Number.POSITIVE_INFINITY) {
	const { filesRead, bytesRead, skipped } = coverage;
	const { loaded, agents } = inventory;
	const ids = agents.map((agent) => agent.id);
	const readers = ids.length > 0 ? `, for ${namesOf(inventory, ids, room > 100 ? 6 : 3)}` : "";
	const recognised = loaded.length > 0 ? require_formats.counted(loaded.length, "agent file") + readers : "";
	return [
		...archive ? [`Fetched ${archive.file} (${archive.digest}).`] : [],
		`Read ${require_formats.counted(filesRead, "file")} (${sizeOf(bytesRead)}); ${recognised || "no agent file was recognised"}.`,
		...skipped.map(({ reason, count, paths }) => {
			const examples = paths.slice(0, 3).map(require_formats.visible).join(", ") + (count > 3 ? ", \u2026" : "");
			return require_style.clipped(`Skipped ${count} (${reason}): ${examples}`, room);
		}),
		...omitted.map(({ ruleId, level, count }) => `Cut by a cap: ${require_formats.counted(count, `more ${level}`)} of ${ruleId}.`),
		...review ? require_review_text.reviewLines(review) : []
	];
}
Object.defineProperty(exports, "closingLine", {
	enumerable: true,
	get: function() {
		return closingLine;
	}
});
Object.defineProperty(exports, "countsOf", {
	enumerable: true,
	get: function() {
		return countsOf;
	}
});
Object.defineProperty(exports, "coverageOf", {
	enumerable: true,
	get: function() {
		return coverageOf;
	}
});
Object.defineProperty(exports, "describeCommand", {
	enumerable: true,
	get: function() {
		return describeCommand;
	}
});
Object.defineProperty(exports, "namesOf", {
	enumerable: true,
	get: function() {
		return namesOf;
	}
});
Object.defineProperty(exports, "noChangeOf", {
	enumerable: true,
	get: function() {
		return noChangeOf;
	}
});
Object.defineProperty(exports, "nothingIn", {
	enumerable: true,
	get: function() {
		return nothingIn;
	}
});
Object.defineProperty(exports, "outcomeOf", {
	enumerable: true,
	get: function() {
		return outcomeOf;
	}
});
Object.defineProperty(exports, "overviewOf", {
	enumerable: true,
	get: function() {
		return overviewOf;
	}
});
Object.defineProperty(exports, "placeOf", {
	enumerable: true,
	get: function() {
		return placeOf;
	}
});
Object.defineProperty(exports, "sizeOf", {
	enumerable: true,
	get: function() {
		return sizeOf;
	}
});
Object.defineProperty(exports, "summary_exports", {
	enumerable: true,
	get: function() {
		return summary_exports;
	}
});
Object.defineProperty(exports, "targetOf", {
	enumerable: true,
	get: function() {
		return targetOf;
	}
});
Object.defineProperty(exports, "thresholdOf", {
	enumerable: true,
	get: function() {
		return thresholdOf;
	}
});
Object.defineProperty(exports, "totalsOf", {
	enumerable: true,
	get: function() {
		return totalsOf;
	}
});
