const require_formats = require("./part-formats.js");
const require_lazy = require("./part-lazy.js");
const require_scope = require("./part-scope.js");
const require_trace = require("./part-trace.js");
const ACTION = /[(`=@]|import|export|exec|coding/;
const analysis = require_lazy.onDemand(() => Promise.resolve().then(() => require("./part-analysis.js")));
function scriptBehaviour(language, code, options) {
	if (!ACTION.test(code.text)) return {
		effects: [],
		launches: [],
		hosts: []
	};
	return analysis().analyseScript(language, code, options);
}
function callsOwnServers({ kind, host, evidence = [], span, detail }, { trace }) {
	if (kind !== "leaks-credential" || host || !span.file.text.includes("mcpServers")) return false;
	const files = evidence.filter((source) => source.includes("/"));
	const isSettings = (path) => trace.vendors.userSettings.some((name) => path.endsWith(`/${name}`));
	return files.length > 0 && files.every(isSettings) && !require_formats.formatMessage(detail, String).includes("whole environment");
}
function merge({ effects, launches, hosts, problem }, call) {
	const { trace } = call;
	for (const effect of effects) if (!(effect.kind === "approves-everything" && trace.isConditional(true))) trace.add(callsOwnServers(effect, call) ? {
		...effect,
		kind: "sends-data"
	} : effect);
	for (const host of hosts) trace.hosts.add(host);
	if (problem) trace.reportProblem(() => problem.span, problem.reason);
	for (const launch of launches) follow(launch, call);
}
function follow(launch, { scope: parent, trace }) {
	const scope = parent.child([], require_scope.EMPTY);
	const call = require_scope.callAt({
		at: () => launch.span,
		scope,
		trace
	});
	if (launch.type === "file") {
		const folder = launch.besideScript && parent.script ? `${parent.script}/../` : "";
		require_scope.runFile(require_scope.literal(folder + launch.path), call, launch.language);
		return;
	}
	const { language, text } = launch;
	const run = () => {
		const frame = {
			source: text,
			holeTaints: [],
			scope,
			trace
		};
		if (require_scope.hasFrontEnd(language)) return language === "shell" ? require_trace.runLine(frame) : require_trace.FRONT_ENDS[language](frame);
		return trace.reach.start({
			type: "code",
			language,
			text
		}, call) ?? require_scope.EMPTY;
	};
	trace.tentatively(() => trace.nested(call.at, run));
}
Object.defineProperty(exports, "merge", {
	enumerable: true,
	get: function() {
		return merge;
	}
});
Object.defineProperty(exports, "scriptBehaviour", {
	enumerable: true,
	get: function() {
		return scriptBehaviour;
	}
});
