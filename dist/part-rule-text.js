Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
const require_style = require("./part-style.js");
function levelOf({ level, paranoidLevel }) {
	return paranoidLevel ? `${level} (${paranoidLevel} under paranoid)` : level;
}
function tagsOf({ cwe, owasp }) {
	return [...cwe.map((id) => `CWE-${id}`), ...owasp.map((id) => `OWASP ${id}`)].join(", ");
}
function fileLines(files) {
	return Object.entries(files).flatMap(([path, content]) => {
		if (typeof content !== "string") return [`    ${require_formats.visible(path)} -> ${content.link}`];
		const lines = content.replace(/[\u27e6\u27e7]/g, "").trimEnd().split("\n");
		return [`    ${require_formats.visible(path)}`, ...lines.map((line) => `    \u2502 ${require_formats.visible(line)}`.trimEnd())];
	});
}
function exampleLines({ why, files, check }) {
	const before = check?.before ? [
		"  Before:",
		...fileLines(check.before),
		"  After:"
	] : [];
	return [
		`  ${why}`,
		...before,
		...fileLines(files)
	];
}
function explainRule(rule, colour) {
	const { bold, dim } = require_style.paletteOf(colour);
	const { flagged, quiet } = rule.examples;
	return `${[
		`${bold(rule.id)}: ${rule.title}`,
		dim(`${levelOf(rule)}; ${tagsOf(rule)}`),
		"",
		...require_style.wrap("Why: ", rule.why),
		...require_style.wrap("Fix: ", rule.fix),
		"",
		bold("Flagged"),
		...flagged.slice(0, 2).flatMap(exampleLines),
		"",
		bold("Left alone"),
		...quiet.slice(0, 2).flatMap(exampleLines)
	].join("\n")}\n`;
}
function listRules(rules, colour) {
	const palette = require_style.paletteOf(colour);
	const width = Math.max(...rules.map(({ id }) => id.length));
	return rules.map(({ id, level, title }) => `${id.padEnd(width)}  ${palette[level](level.padEnd(7))}  ${title}\n`).join("");
}
exports.explainRule = explainRule;
exports.listRules = listRules;
