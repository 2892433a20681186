const require_formats = require("./part-formats.js");
var EMPTY_LOCK = {
	version: 2,
	commands: [],
	connections: [],
	instructions: [],
	findings: []
};
function hasExpired({ expires }) {
	return expires !== void 0 && expires < new Date().toISOString().slice(0, 10);
}
function viaOf(ways) {
	return ways.length > 0 ? ways : void 0;
}
function addedWays(before, now = []) {
	const known = new Set(before.via);
	return now.filter((way) => !known.has(way));
}
function sorted(entries) {
	return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry]))].sort(([a], [b]) => require_formats.compareText(a, b)).map(([, entry]) => entry);
}
function lockText({ version, commands, connections, instructions, findings, permissions, seal }) {
	return require_formats.inertJson({
		version,
		commands: sorted(commands),
		connections: sorted(connections),
		instructions: sorted(instructions),
		findings: sorted(findings),
		permissions: permissions && sorted(permissions),
		seal: seal && {
			...seal,
			suppressed: sorted(seal.suppressed)
		}
	});
}
Object.defineProperty(exports, "EMPTY_LOCK", {
	enumerable: true,
	get: function() {
		return EMPTY_LOCK;
	}
});
Object.defineProperty(exports, "addedWays", {
	enumerable: true,
	get: function() {
		return addedWays;
	}
});
Object.defineProperty(exports, "hasExpired", {
	enumerable: true,
	get: function() {
		return hasExpired;
	}
});
Object.defineProperty(exports, "lockText", {
	enumerable: true,
	get: function() {
		return lockText;
	}
});
Object.defineProperty(exports, "sorted", {
	enumerable: true,
	get: function() {
		return sorted;
	}
});
Object.defineProperty(exports, "viaOf", {
	enumerable: true,
	get: function() {
		return viaOf;
	}
});
