let node_fs = require("node:fs");
let node_path = require("node:path");
const require_workspace = require("./part-workspace.js");
function realPathOf(path) {
	if ((0, node_fs.existsSync)(path)) return node_fs.realpathSync.native(path);
	return (0, node_path.dirname)(path) === path ? path : (0, node_path.join)(realPathOf((0, node_path.dirname)(path)), (0, node_path.basename)(path));
}
function liesInFolder(path, folder) {
	if (folder === void 0) return false;
	const [inner, outer] = [(0, node_path.resolve)(path), (0, node_path.resolve)(folder)];
	return (require_workspace.within(outer, inner) ?? require_workspace.within(realPathOf(outer), realPathOf(inner))) !== void 0;
}
Object.defineProperty(exports, "liesInFolder", {
	enumerable: true,
	get: function() {
		return liesInFolder;
	}
});
Object.defineProperty(exports, "realPathOf", {
	enumerable: true,
	get: function() {
		return realPathOf;
	}
});
