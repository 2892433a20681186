Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
function inertText(lines) {
	return lines.map((line) => `${require_formats.inertLine(require_formats.visible(line))}\n`).join("");
}
function findingLines({ level, ruleId, location, message, excerpt, related, steps }, withCode) {
	const code = withCode ? excerpt.map(({ line, before, marked, after }) => `${line} | ${before}${marked}${after}`) : [];
	const others = [...steps, ...related].map((step) => `see ${step.location.path}:${step.location.line} ${step.message}`);
	return [`${level} ${ruleId} ${location.path}:${location.line}`, ...[
		message,
		...code,
		...others
	].map((line) => `    ${line}`)];
}
function itemLines({ sign, title, details, findings }, changes = []) {
	const [heading, ...rest] = title ? [title] : findingLines(findings[0], true);
	const others = title ? findings.flatMap((finding) => findingLines(finding, false)) : [];
	return [
		`${sign} ${heading}`,
		...rest,
		...[
			...details,
			...others,
			...changes
		].map((line) => `    ${line}`)
	];
}
exports.inertText = inertText;
exports.itemLines = itemLines;
