Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
const require_pointers = require("./part-pointers.js");
var COLUMNS = [
	"target",
	"commit",
	"kind",
	"name",
	"path",
	"line",
	"agents",
	"starts",
	"command",
	"script",
	"url",
	"registry",
	"package",
	"version",
	"pinned",
	"hosts",
	"reads",
	"effects",
	"detail"
];
var FORMULA = /(^|;)(?=[\s"]{0,2000}[=+\-@\uff1d\uff0b\uff0d\uff20])/g;
var NUMERIC = /^(?=\d{1,400}(?:\.\d{0,400})?(?:e[+-]?\d{1,4})?%?$|\d{1,4}(?:[-/:]\d{1,4}){1,2}$)/i;
function cellOf(value = "") {
	if (typeof value === "number" || typeof value === "boolean" || value.length === 0) return String(value);
	return `"${require_formats.visible(typeof value === "string" ? value : value.join(", ")).replace(FORMULA, "$1'").replace(NUMERIC, "'").replaceAll("\"", "\"\"")}"`;
}
function placed({ location, agents }) {
	return {
		path: location.path,
		line: location.line,
		agents
	};
}
function rowsOf({ target, commit, inventory }) {
	const rows = [
		...inventory.commands.flatMap((item) => {
			const { origin: kind, name, trigger: starts, command, endsIn: script, hosts, reads, effects } = item;
			const row = {
				...placed(item),
				kind,
				name,
				starts,
				command,
				script,
				hosts,
				reads,
				effects
			};
			const each = item.packages.map((started) => ({
				...started,
				...row,
				package: started.name
			}));
			return each.length > 0 ? each : [row];
		}),
		...inventory.connections.map((item) => {
			return {
				...placed(item),
				kind: item.origin,
				name: item.name,
				url: item.url,
				hosts: item.host
			};
		}),
		...inventory.permissions.map((item) => ({
			...placed(item),
			kind: "permission",
			name: item.effect,
			detail: item.summary
		})),
		...inventory.loaded.map(({ path, role, agents }) => ({
			kind: "file",
			name: role,
			path,
			agents
		})),
		...inventory.unread.map(({ path, reason }) => ({
			kind: "not-read",
			path,
			detail: reason
		})),
		...require_pointers.unreadPointers(inventory).map(({ location: { path }, name, source }) => ({
			kind: "not-read",
			path,
			name,
			detail: source
		}))
	];
	return (rows.length > 0 ? rows : [{ kind: "nothing" }]).map((row) => ({
		target,
		commit,
		...row
	}));
}
function renderCsv(results, failures) {
	return [COLUMNS, ...[...failures.map(({ target, message }) => ({
		target,
		kind: "not-scanned",
		detail: message
	})), ...results.flatMap(rowsOf)].map((row) => COLUMNS.map((name) => cellOf(row[name])))].map((cells) => `${cells.join(",")}\r\n`).join("");
}
exports.renderCsv = renderCsv;
