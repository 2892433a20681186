let node_fs = require("node:fs");
let node_tty = require("node:tty");
const require_formats = require("./part-formats.js");
var EXIT = {
	passed: 0,
	findings: 1,
	couldNotRun: 2
};
function exitStatusOf(results, failures) {
	const couldNotRun = (result) => !result.passed && !require_formats.hasFailed(result) || result.inventory.pointers.some(({ problem }) => problem);
	if (failures.length > 0 || results.some(couldNotRun)) return EXIT.couldNotRun;
	return results.every((result) => result.passed) ? EXIT.passed : EXIT.findings;
}
function raiseExitStatus(status) {
	process.exitCode = Math.max(Number(process.exitCode ?? EXIT.passed), status);
}
function usesColour(output) {
	return output === void 0 && (0, node_tty.isatty)(1) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
async function writeWhole(name, text) {
	const descriptor = name === "stdout" ? 1 : 2;
	if ((0, node_fs.fstatSync)(descriptor).isFile()) return (0, node_fs.writeFileSync)(descriptor, text);
	const stream = process[name];
	if (stream.listenerCount("error") === 0) stream.on("error", () => void 0);
	const error = await new Promise((resolve) => stream.write(text, resolve));
	if (error && error.code !== "EPIPE") throw error;
}
async function writeOutput(text, file) {
	try {
		await (file === void 0 ? writeWhole("stdout", text) : (0, node_fs.writeFileSync)(file, text));
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot write ${file ?? "the report"}: ${require_formats.reasonOf(error)}`);
	}
}
function writeRemark(text) {
	return writeWhole("stderr", text).catch(() => raiseExitStatus(EXIT.couldNotRun));
}
function describeFailure(error) {
	const message = error instanceof require_formats.AgentLintError ? error.message : `internal error: ${require_formats.reasonOf(error)}`;
	return new require_formats.Sanitiser().remark(message);
}
function printFailure(error) {
	raiseExitStatus(EXIT.couldNotRun);
	return writeRemark(`agent-lint: ${describeFailure(error)}\n`);
}
Object.defineProperty(exports, "EXIT", {
	enumerable: true,
	get: function() {
		return EXIT;
	}
});
Object.defineProperty(exports, "describeFailure", {
	enumerable: true,
	get: function() {
		return describeFailure;
	}
});
Object.defineProperty(exports, "exitStatusOf", {
	enumerable: true,
	get: function() {
		return exitStatusOf;
	}
});
Object.defineProperty(exports, "printFailure", {
	enumerable: true,
	get: function() {
		return printFailure;
	}
});
Object.defineProperty(exports, "raiseExitStatus", {
	enumerable: true,
	get: function() {
		return raiseExitStatus;
	}
});
Object.defineProperty(exports, "usesColour", {
	enumerable: true,
	get: function() {
		return usesColour;
	}
});
Object.defineProperty(exports, "writeOutput", {
	enumerable: true,
	get: function() {
		return writeOutput;
	}
});
Object.defineProperty(exports, "writeRemark", {
	enumerable: true,
	get: function() {
		return writeRemark;
	}
});
