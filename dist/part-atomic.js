let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
function writeAtomically(path, text, mode) {
	const temporary = `${path}.${(0, node_crypto.randomUUID)()}.tmp`;
	try {
		(0, node_fs.writeFileSync)(temporary, text, {
			flag: "wx",
			flush: true,
			mode
		});
		(0, node_fs.renameSync)(temporary, path);
	} catch (error) {
		(0, node_fs.rmSync)(temporary, { force: true });
		throw new require_formats.AgentLintError(`cannot write ${(0, node_path.basename)(path)}: ${require_formats.reasonOf(error)}`);
	}
}
Object.defineProperty(exports, "writeAtomically", {
	enumerable: true,
	get: function() {
		return writeAtomically;
	}
});
