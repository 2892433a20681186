Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
const require_budget = require("./part-budget.js");
const require_formats = require("./part-formats.js");
async function readInput(file) {
	const chunks = [];
	let bytes = 0;
	try {
		for await (const chunk of file === "-" ? process.stdin : (0, node_fs.createReadStream)(file, { highWaterMark: 2 ** 20 })) {
			bytes += chunk.length;
			if (bytes > require_formats.LIMITS.inputBytes) throw new Error(require_formats.formatMessage(require_budget.pastLimit("inputBytes"), String));
			chunks.push(chunk);
		}
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot read ${file}: ${require_formats.reasonOf(error)}`);
	}
	return require_formats.decode(Buffer.concat(chunks)).text;
}
exports.readInput = readInput;
