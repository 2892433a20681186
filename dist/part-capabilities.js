const require_formats = require("./part-formats.js");
const require_manifest = require("./part-manifest.js");
var KINDS = [
	"hook",
	"server",
	"command",
	"host",
	"permission"
];
function kindOf(origin) {
	if (origin === "hook") return "hook";
	return origin === "mcp-server" ? "server" : "command";
}
function rowOf({ before, now }, describe) {
	if (!now) return {
		change: "removed",
		...describe(before)
	};
	return {
		change: before ? "changed" : "added",
		...describe(now, before)
	};
}
function hostsOf({ commands, connections }) {
	const mentions = [...commands, ...connections.map((item) => ({
		...item,
		hosts: item.host ? [item.host] : []
	}))].flatMap(({ hosts, location, name }) => hosts.map((host) => ({
		host,
		path: location.path,
		name
	})));
	return [...new Map(mentions.reverse().map((mention) => [mention.host, mention])).values()];
}
function capabilityChanges(before, now) {
	const { commands, connections } = require_manifest.compareApprovals(require_manifest.entriesIn(before.manifest()), require_manifest.entriesIn(now.manifest()));
	const [old, current] = [before.analysis.inventory, now.analysis.inventory];
	const hosts = require_manifest.differences(hostsOf(old), hostsOf(current), ({ host }) => [host], 1);
	const permissions = require_manifest.differences(old.permissions, current.permissions, (item) => [item.location.path, item.summary], 2);
	return [
		...commands.map((item) => rowOf(item, (entry, replaced) => {
			const { origin, path, name, command } = entry;
			return {
				kind: kindOf(origin),
				path,
				name,
				detail: replaced ? require_manifest.commandChange(replaced, entry) : command
			};
		})),
		...connections.map((item) => rowOf(item, (entry, replaced) => {
			const { origin, path, name, url } = entry;
			return {
				kind: kindOf(origin),
				path,
				name,
				detail: replaced ? require_manifest.connectionChange(replaced, entry) : url
			};
		})),
		...hosts.map((item) => rowOf(item, ({ host, path, name }) => ({
			kind: "host",
			path,
			name: host,
			detail: `used by ${name}`
		}))),
		...permissions.map((item) => rowOf(item, ({ location, effect, summary }) => ({
			kind: "permission",
			path: location.path,
			name: effect,
			detail: summary
		})))
	].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || require_formats.compareText(a.path, b.path) || require_formats.compareText(a.name, b.name));
}
Object.defineProperty(exports, "capabilityChanges", {
	enumerable: true,
	get: function() {
		return capabilityChanges;
	}
});
Object.defineProperty(exports, "rowOf", {
	enumerable: true,
	get: function() {
		return rowOf;
	}
});
