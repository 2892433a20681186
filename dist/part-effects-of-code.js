Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_budget = require("./part-budget.js");
const require_formats = require("./part-formats.js");
const require_merge = require("./part-merge.js");
const require_scope = require("./part-scope.js");
const require_trace = require("./part-trace.js");
const INLINE_ONLY = {
	start(start, call) {
		const options = {
			input: "none",
			vendors: call.trace.vendors
		};
		if (start.type === "code") require_merge.merge(require_merge.scriptBehaviour(start.language, start.text, options), call);
	},
	read: () => void 0
};
function effectsOfCode(language, text, vendors, onCut) {
	const trace = new require_trace.Trace(require_trace.INTERPRETER, INLINE_ONLY, {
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
		require_trace.FRONT_ENDS[language](frame);
		require_trace.runUncalledFunctions(frame);
	});
	return trace.effects;
}
exports.effectsOfCode = effectsOfCode;
