Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_readline = require("node:readline");
let node_tty = require("node:tty");
const require_formats = require("./part-formats.js");
const require_approval_text = require("./part-approval-text.js");
const require_text = require("./part-text.js");
const require_verdict = require("./part-verdict.js");
const require_output = require("./part-output.js");
async function nextLine() {
	const lines = (0, node_readline.createInterface)({
		input: process.stdin,
		terminal: false
	});
	const { value = "" } = await lines[Symbol.asyncIterator]().next();
	lines.close();
	return value.trim().toLowerCase();
}
async function mayStart(program, { result, changes, accept }) {
	await require_output.writeRemark(changes ? require_approval_text.inertText([
		require_verdict.verdictLine(result.verdict),
		`Since you last accepted ${result.target}:`,
		...changes
	]) : require_text.renderText([result], [], { colour: require_output.usesColour() && (0, node_tty.isatty)(2) }));
	if (!(0, node_tty.isatty)(0) || !(0, node_tty.isatty)(2)) throw new require_formats.AgentLintError(`${program} was not started: open has to ask, and there is no terminal; answer once on a terminal`);
	const hasErrors = result.verdict.answer === "do-not-open";
	await require_output.writeRemark(hasErrors ? `\nStart ${program} here anyway? Type "yes": ` : `\nStart ${program} here? [y/N] `);
	const answer = await nextLine();
	const isYes = answer === "yes" || answer === "y" && !hasErrors;
	if (isYes) accept();
	else {
		require_output.raiseExitStatus(require_output.EXIT.findings);
		await require_output.writeRemark(`${program} was not started.\n`);
	}
	return isYes;
}
exports.mayStart = mayStart;
