const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_verdict = require("./part-verdict2.js");
const require_change = require("./part-change.js");
const require_workspace = require("./part-workspace.js");
var check_exports = require_rolldown_runtime.__exportAll({ check: () => check });
async function check(given = {}) {
	const options = require_verdict.withValidChoices(given);
	const workspace = require_workspace.openWorkspace(options.cwd, options.paths);
	const staging = options.staged && options.base === void 0 && workspace.isGit ? require_change.startStaging(workspace.root) : void 0;
	const { checkWorkspace } = await Promise.resolve().then(() => require("./part-check-workspace.js"));
	return checkWorkspace(workspace, options, await staging?.());
}
Object.defineProperty(exports, "check", {
	enumerable: true,
	get: function() {
		return check;
	}
});
Object.defineProperty(exports, "check_exports", {
	enumerable: true,
	get: function() {
		return check_exports;
	}
});
