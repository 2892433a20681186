Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_places = require("./part-places2.js");
const require_formats = require("./part-formats.js");
const require_libraries = require("./part-libraries.js");
const require_atomic = require("./part-atomic.js");
const require_disk = require("./part-disk.js");
var BOM = "\ufeff";
function treeOf(text) {
	const errors = [];
	const root = require_libraries.jsonc().parseTree(text, errors, { allowTrailingComma: true });
	if (root?.type === "object" && errors.length === 0) return root;
	const line = text.slice(0, errors[0]?.offset ?? 0).split("\n").length;
	throw new Error(`line ${line} is not valid in a JSON object`);
}
function isGuard(hook, { names }) {
	const { command, bash = command } = require_libraries.jsonc().getNodeValue(hook) ?? {};
	return names.includes(/^(?:(?:npx (?:-y )?)?agent-lint|node "[^"]{1,4096}cli\.js") guard ([\w-]{1,30})(?: [\w .:[\]"-]{1,4096})?$/.exec(String(bash))?.[1] ?? "");
}
function findGuard(text, agent) {
	const { findNodeAtLocation } = require_libraries.jsonc();
	for (const item of findNodeAtLocation(treeOf(text), ["hooks", agent.event])?.children ?? []) {
		const hooks = findNodeAtLocation(item, ["hooks"])?.children ?? [item];
		const own = hooks.find((hook) => isGuard(hook, agent));
		if (own) return hooks.length === 1 ? item : own;
	}
}
function commaAfter(text, offset) {
	const scanner = require_libraries.jsonc().createScanner(text, true);
	scanner.setPosition(offset);
	scanner.scan();
	return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : void 0;
}
function withoutItem(text, item) {
	const end = item.offset + item.length;
	const before = item.parent?.children?.findLast(({ offset }) => offset < item.offset);
	const comma = commaAfter(text, end) ?? (before && commaAfter(text, before.offset + before.length));
	const blanked = comma === void 0 ? text : text.slice(0, comma) + text.slice(comma + 1);
	const shift = Number(comma !== void 0 && comma < item.offset);
	const [head, tail] = [blanked.slice(0, item.offset - shift), blanked.slice(end - shift)];
	return (/^[ \t]{0,200}\r?\n/.test(tail) ? head.replace(/\r?\n[ \t]{0,200}$/, "") : head) + tail;
}
function withFirst(text, container, member) {
	const eol = text.includes("\r\n") ? "\r\n" : "\n";
	const unit = /\n([ \t]{1,16})"/.exec(text)?.[1] ?? "  ";
	const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", container.offset) + 1))?.[0] ?? "";
	const lines = `\n${member(unit)}`.replaceAll("\n", eol + outer + unit);
	const open = container.offset + 1;
	const [rest = ""] = /^[ \t]{0,200}\/\/[^\r\n]*/.exec(text.slice(open)) ?? [];
	const after = container.children?.length ? "," : container.length === 2 ? eol + outer : "";
	return text.slice(0, open + rest.length) + lines + after + text.slice(open + rest.length);
}
function withEntry(text, { event, header = {} }, entry) {
	const at = (now, path) => require_libraries.jsonc().findNodeAtLocation(treeOf(now), path);
	const withKey = (now, path, key, value) => at(now, [...path, key]) ? now : withFirst(now, at(now, path), () => `"${key}": ${JSON.stringify(value)}`);
	let edited = withKey(text, [], "hooks", {});
	for (const [key, value] of Object.entries(header)) edited = withKey(edited, [], key, value);
	if (at(edited, ["hooks"])?.type !== "object") throw new Error("\"hooks\" is not an object");
	edited = withKey(edited, ["hooks"], event, []);
	const list = at(edited, ["hooks", event]);
	if (list?.type !== "array") throw new Error(`"hooks.${event}" is not a list`);
	edited = withFirst(edited, list, (indent) => JSON.stringify(entry, null, indent));
	const taken = require_libraries.jsonc().parse(edited).hooks?.[event]?.[0];
	if (JSON.stringify(taken) !== JSON.stringify(entry)) throw new Error("it has a key twice");
	return edited;
}
function setGuard(agent, entry) {
	const path = (0, node_path.join)(require_places.movedFolder(agent.folder, process.env) ?? (0, node_path.join)((0, node_os.homedir)(), agent.folder), agent.file);
	try {
		const real = require_disk.realPathOf(path);
		const exists = (0, node_fs.existsSync)(real);
		const stored = exists ? new TextDecoder("utf-8", {
			fatal: true,
			ignoreBOM: true
		}).decode((0, node_fs.readFileSync)(real)) : "";
		const mark = stored.startsWith(BOM) ? BOM : "";
		const before = stored.trim() === "" ? "{}\n" : stored.slice(mark.length);
		let text = before;
		for (let old = findGuard(text, agent); old; old = findGuard(text, agent)) text = withoutItem(text, old);
		if (entry) text = withEntry(text, agent, entry);
		const isChanged = JSON.stringify(require_libraries.jsonc().parse(text)) !== JSON.stringify(require_libraries.jsonc().parse(before));
		if (isChanged) {
			(0, node_fs.mkdirSync)((0, node_path.dirname)(real), { recursive: true });
			require_atomic.writeAtomically(real, mark + text, exists ? (0, node_fs.statSync)(real).mode : void 0);
		}
		return {
			path,
			isChanged
		};
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot edit ${path}, which is left as it was: ${require_formats.reasonOf(error)}`);
	}
}
exports.setGuard = setGuard;
