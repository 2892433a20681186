const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_formats = require("./part-formats.js");
const require_verdict = require("./part-verdict.js");
var json_exports = require_rolldown_runtime.__exportAll({ renderJson: () => renderJson });
function renderJson(results, failures, { shard }) {
	const passed = failures.length === 0 && results.every((result) => result.passed);
	return require_formats.inertJson({
		...require_formats.JSON_HEADER,
		verdict: require_verdict.overallVerdict(results, failures),
		passed,
		shard,
		results,
		failures
	});
}
Object.defineProperty(exports, "json_exports", {
	enumerable: true,
	get: function() {
		return json_exports;
	}
});
Object.defineProperty(exports, "renderJson", {
	enumerable: true,
	get: function() {
		return renderJson;
	}
});
