const require_formats = require("./part-formats.js");
const require_components = require("./part-components.js");
function versionOf({ version, pinned }) {
	return pinned ? version ?? "pinned" : `${version ?? "any version"}, not pinned`;
}
function usesOf(results, list) {
	const uses = new Map();
	for (const [index, { inventory }] of results.entries()) for (const [name = "", detail = ""] of list(inventory)) {
		const key = `${name}\0${detail}`;
		if (!uses.get(key)?.targets.add(index)) uses.set(key, {
			name,
			detail,
			targets: new Set([index])
		});
	}
	return [...uses.values()].sort((a, b) => b.targets.size - a.targets.size || require_formats.compareText(a.name, b.name));
}
function usageOf(results) {
	const isServer = ({ origin }) => origin === "mcp-server";
	const servers = usesOf(results, ({ commands, connections }) => [...commands.filter(isServer).map((command) => [command.name, require_formats.visible(require_components.whatRuns(command))]), ...connections.filter(isServer).map(({ name, url }) => [name, url])]);
	const packages = usesOf(results, ({ commands }) => commands.flatMap((command) => command.packages.map((item) => [`${item.registry}:${item.name}`, versionOf(item)])));
	const hosts = usesOf(results, ({ commands, connections }) => [...commands.flatMap((command) => command.hosts.map((host) => [host])), ...connections.flatMap(({ host }) => host ? [[host]] : [])]);
	return [
		{
			title: "Servers",
			header: ["Server", "Runs or connects to"],
			uses: servers
		},
		{
			title: "Packages",
			header: ["Package", "Version"],
			uses: packages
		},
		{
			title: "Hosts",
			header: ["Host"],
			uses: hosts
		}
	];
}
Object.defineProperty(exports, "usageOf", {
	enumerable: true,
	get: function() {
		return usageOf;
	}
});
Object.defineProperty(exports, "versionOf", {
	enumerable: true,
	get: function() {
		return versionOf;
	}
});
