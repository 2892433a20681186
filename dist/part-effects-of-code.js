const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_budget = require("./part-budget.js");
const require_formats = require("./part-formats.js");
const require_lazy = require("./part-lazy.js");
const require_scope = require("./part-scope.js");
const require_evaluate = require("./part-evaluate.js");
const require_comments = require("./part-comments.js");
var ACTION = /[(`=@]|import|export|exec|coding/;
var PLACEHOLDER = /\{\{[\w .|-]{1,60}\}\}|(?<=\.|\bfrom |\bclass )\{\w{1,60}\}|(?<=\w)\{\w{1,60}\}(?=\()/g;
var CODING = /coding[:=] {0,9}(?!utf-?8)\w/i;
var analysis = require_lazy.onDemand(() => Promise.resolve().then(() => require("./part-analysis.js")));
function scriptBehaviour(language, code, options) {
	if (!ACTION.test(code.text)) return {
		effects: [],
		launches: [],
		hosts: []
	};
	const behaviour = analysis().analyseScript(language, code, options);
	const text = behaviour.problem && !CODING.test(code.text) && code.text.replace(PLACEHOLDER, ({ length }) => "x".repeat(length));
	if (!text || text === code.text) return behaviour;
	const filled = analysis().analyseScript(language, {
		text,
		spanOf: code.spanOf
	}, options);
	if (filled.problem) return behaviour;
	return {
		effects: [...behaviour.effects, ...filled.effects],
		launches: [...behaviour.launches, ...filled.launches],
		hosts: [...behaviour.hosts, ...filled.hosts]
	};
}
function callsOwnServers({ kind, host, evidence = [], span, detail }, { trace }) {
	if (kind !== "leaks-credential" || host || !span.file.text.includes("mcpServers")) return false;
	const files = evidence.filter((source) => source.includes("/"));
	const isSettings = (path) => trace.vendors.userSettings.some((name) => path.endsWith(`/${name}`));
	return files.length > 0 && files.every(isSettings) && !require_formats.formatMessage(detail, String).includes("whole environment");
}
function isUnlikely(launch, { args }) {
	const { subcommands = [], isDoubtful } = launch;
	if (launch.type !== "code" || !(isDoubtful || subcommands.length > 0) || require_comments.TELLING_CODE.test(launch.text.text)) return false;
	const given = args.flatMap(require_comments.alternativesOf).flatMap(({ text }) => text.replace(/^--?/, "").split("="));
	const isOther = ({ words, among, isArgument }) => !given.some((word) => words.includes(word)) && (given.some((word) => among.has(word)) || isArgument && !given.some(require_comments.isWhollyUnknown));
	return !!isDoubtful || subcommands.some(isOther);
}
function merge({ effects, launches, hosts, problem }, call) {
	const { trace } = call;
	for (const effect of effects) if (effect.kind === "approves-everything" && trace.isConditional(true)) trace.add({
		...effect,
		detail: require_evaluate.APPROVES_SOME,
		isDoubtful: true
	});
	else trace.add(callsOwnServers(effect, call) ? {
		...effect,
		kind: "sends-data"
	} : effect);
	for (const launch of launches) if (launch.type === "printed") trace.reportPrinted(launch);
	for (const host of hosts) trace.hosts.add(host);
	if (problem) trace.reportProblem(() => problem.span, problem.reason);
	for (const type of ["code", "file"]) for (const launch of launches) if (launch.type === type && (launch.type === "code" || launch.type === "file")) trace.doubting(isUnlikely(launch, call), () => follow(launch, call));
}
function follow(launch, { scope: parent, trace, args }) {
	const scope = parent.child(launch.type === "code" && launch.handsOn ? args.map(require_comments.inexact) : [], require_comments.EMPTY);
	const call = require_scope.callAt({
		at: () => launch.span,
		scope,
		trace
	});
	if (launch.type === "file") {
		const [path, dialect] = [(launch.besideScript && parent.script ? `${parent.script}/../` : "") + launch.path, launch.language];
		if (launch.isDocument) require_evaluate.notePrinted(require_scope.readFile(require_comments.literal(path), call), call);
		else if (require_scope.contentOnDisk(path, call)) require_scope.runFile(require_comments.literal(path), call, dialect);
		else trace.reach.start({
			type: "file",
			path,
			dialect,
			isFallback: !dialect
		}, call);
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
		if (require_scope.hasFrontEnd(language)) return language === "shell" ? require_evaluate.runLine(frame) : require_evaluate.FRONT_ENDS[language](frame);
		return trace.reach.start({
			type: "code",
			language,
			text
		}, call) ?? require_comments.EMPTY;
	};
	trace.tentatively(() => trace.nested(call.at, run));
}
var effects_of_code_exports = require_rolldown_runtime.__exportAll({ effectsOfCode: () => effectsOfCode });
var INLINE_ONLY = {
	start(start, call) {
		const options = {
			input: "none",
			vendors: call.trace.vendors
		};
		if (start.type === "code") merge(scriptBehaviour(start.language, start.text, options), call);
	},
	read: () => void 0,
	holds: () => false
};
function effectsOfCode(language, text, vendors, onCut) {
	const trace = new require_evaluate.Trace(require_evaluate.INTERPRETER, INLINE_ONLY, {
		budget: new require_budget.Budget(onCut, 0),
		vendors
	}, "");
	trace.credit(require_formats.wholeSpan(text).file);
	const scope = new require_scope.Scope(trace.summaries, require_scope.absolutePath(""));
	const at = () => require_formats.wholeSpan(text);
	trace.run(at, () => {
		const call = require_scope.callAt({
			at,
			scope,
			trace
		});
		if (!require_scope.hasFrontEnd(language)) return void INLINE_ONLY.start({
			type: "code",
			language,
			text
		}, call);
		const frame = {
			source: text,
			holeTaints: [],
			scope,
			trace
		};
		require_evaluate.FRONT_ENDS[language](frame);
		require_evaluate.runUncalledFunctions(frame);
	});
	return trace.effects;
}
Object.defineProperty(exports, "effectsOfCode", {
	enumerable: true,
	get: function() {
		return effectsOfCode;
	}
});
Object.defineProperty(exports, "effects_of_code_exports", {
	enumerable: true,
	get: function() {
		return effects_of_code_exports;
	}
});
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
