Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_change = require("./part-change.js");
const require_workspace = require("./part-workspace.js");
function preCommitScope(files, env = process.env) {
	if (env.PRE_COMMIT_FROM_REF) return {
		base: env.PRE_COMMIT_FROM_REF,
		head: env.PRE_COMMIT_TO_REF || void 0
	};
	const { root } = require_workspace.openWorkspace();
	const staged = new Set(require_change.stagedPaths(root));
	if (!files.every((path) => staged.has(path))) return { paths: files };
	const unstaged = new Set(files.length > 0 ? require_change.unstagedPaths(root) : []);
	return files.some((path) => unstaged.has(path)) ? { paths: files } : { staged: true };
}
exports.preCommitScope = preCommitScope;
