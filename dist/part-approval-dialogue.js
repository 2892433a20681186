Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_readline = require("node:readline");
const require_formats = require("./part-formats.js");
const require_approval_text = require("./part-approval-text.js");
const require_terms = require("./part-terms.js");
const require_output = require("./part-output.js");
var HELP = "y approves it, n leaves it, a approves it and all the rest but secrets, and q leaves the rest.\n";
var ANSWER = /^(?:y(?:es)?|no?|a(?:ll)?|q(?:uit)?|)$/;
async function askChoice(ask, { isSecret }) {
	const question = isSecret ? "Accept this secret? Revoke it if it is real. [y/N] " : "Approve? [y/N], a for all, q to stop: ";
	for (;;) {
		const answer = (await ask(question))?.toLowerCase() ?? "q";
		if (ANSWER.test(answer)) return answer.charAt(0);
		await require_output.writeOutput(HELP);
	}
}
async function askTerms(ask, given) {
	if (given.reason) return given;
	const reason = await ask("Reason (Enter for none): ");
	for (;;) {
		const expires = reason && !given.expires ? await ask("Expires (YYYY-MM-DD or 90d; Enter for never): ") : void 0;
		try {
			const typed = require_terms.termsOf({
				reason,
				expires
			});
			return {
				reason: typed.reason,
				expires: given.expires ?? typed.expires
			};
		} catch (error) {
			await require_output.writeOutput(`${require_output.describeFailure(error)}\n`);
		}
	}
}
async function askAbout(approval, given) {
	const prompt = (0, node_readline.createInterface)({
		input: process.stdin,
		output: process.stderr
	});
	const lines = prompt[Symbol.asyncIterator]();
	let [isOpen, isInterrupted] = [true, false];
	prompt.once("close", () => {
		isOpen = false;
	});
	prompt.once("SIGINT", () => {
		isInterrupted = true;
		prompt.close();
	});
	const ask = async (question) => {
		prompt.setPrompt(question);
		if (isOpen) prompt.prompt();
		const { value, done } = await lines.next();
		if (done) process.stderr.write("\n");
		if (isInterrupted) throw new require_formats.AgentLintError("interrupted; nothing was written");
		return done ? void 0 : value.trim();
	};
	const choices = new Map();
	let forAll;
	try {
		for (const [index, item] of approval.items.entries()) {
			const shown = require_approval_text.itemLines(item, await approval.changesOf(item));
			await require_output.writeOutput(require_approval_text.inertText([
				"",
				`${index + 1} of ${approval.items.length}`,
				...shown
			]));
			const choice = forAll && !item.isSecret ? void 0 : await askChoice(ask, item);
			if (choice === "q") break;
			if (choice === "a") forAll = await askTerms(ask, given);
			const terms = choice === "y" ? await askTerms(ask, given) : item.isSecret ? void 0 : forAll;
			if (terms) choices.set(item, terms);
		}
	} finally {
		prompt.close();
	}
	return choices;
}
exports.askAbout = askAbout;
