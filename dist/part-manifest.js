const require_formats = require("./part-formats.js");
const require_vocabulary = require("./part-vocabulary.js");
const require_places = require("./part-places.js");
const require_rules = require("./part-rules.js");
const require_commands = require("./part-commands.js");
const require_lock = require("./part-lock.js");
function entriesIn({ commands, connections, instructions }) {
	return {
		commands: commands.map(({ entry }) => entry),
		connections: connections.map(({ entry }) => entry),
		instructions
	};
}
function differences(before, now, keysOf, fewestKeys) {
	const keyOf = (entry, count) => JSON.stringify(keysOf(entry).slice(0, count));
	const absentFrom = (others) => {
		const keys = new Set(others.map((entry) => keyOf(entry)));
		return (entry) => !keys.has(keyOf(entry));
	};
	const gone = new Set(before.filter(absentFrom(now)));
	const come = now.filter(absentFrom(before));
	const pairs = new Map();
	for (let count = come[0] ? keysOf(come[0]).length - 1 : 0; count >= fewestKeys; count--) {
		const candidates = new Map([...gone].map((entry) => [keyOf(entry, count), entry]));
		for (const entry of come) {
			const match = candidates.get(keyOf(entry, count));
			if (match && !pairs.has(entry) && gone.delete(match)) pairs.set(entry, match);
		}
	}
	return [...come.map((entry) => ({
		before: pairs.get(entry),
		now: entry
	})), ...[...gone].map((entry) => ({ before: entry }))];
}
function fileKeys({ path, part = "", sha256: hash }) {
	return [
		path,
		part,
		hash
	];
}
function definitionKeys({ path, origin, name, sha256: hash }) {
	return [
		path,
		origin,
		name,
		hash
	];
}
function connectionKeys(connection) {
	return [...definitionKeys(connection), JSON.stringify(connection.via ?? [])];
}
function commandKeys(command) {
	const scripts = JSON.stringify(command.scripts.map(fileKeys).sort());
	return [
		...definitionKeys(command),
		scripts,
		JSON.stringify(command.via ?? []),
		command.trigger
	];
}
function versionOf(entry) {
	return require_formats.sha256(JSON.stringify("scripts" in entry ? commandKeys(entry) : connectionKeys(entry)));
}
function scriptDifferences(before, now) {
	return differences(before.scripts, now.scripts, fileKeys, 2);
}
function isNarrower({ before, now }) {
	if (!before || !now || !("name" in before && "name" in now) || require_lock.hasExpired(before)) return false;
	if (before.sha256 !== now.sha256 || require_lock.addedWays(before, now.via).length > 0) return false;
	if (!("scripts" in before && "scripts" in now)) return true;
	const [then, later] = [before, now].map(({ trigger }) => require_vocabulary.TRIGGERS.indexOf(trigger));
	return later >= then && scriptDifferences(before, now).length === 0;
}
function allDifferences(before, now) {
	const dated = (keysOf) => (entry) => [...keysOf(entry), String(require_lock.hasExpired(entry))];
	return {
		commands: differences(before.commands, now.commands, dated(commandKeys), 3),
		connections: differences(before.connections, now.connections, dated(connectionKeys), 3),
		instructions: differences(before.instructions, now.instructions, dated(fileKeys), 2)
	};
}
function compareApprovals(before, now) {
	const { commands, connections, instructions } = allDifferences(before, now);
	return {
		commands: commands.filter((item) => !isNarrower(item)),
		connections: connections.filter((item) => !isNarrower(item)),
		instructions
	};
}
var NOUNS = new Map([
	["hook", "hook"],
	["mcp-server", "MCP server"],
	["task", "task"],
	["plugin", "plugin"],
	["skill-script", "skill script"]
]);
function nounFor(origin) {
	return NOUNS.get(origin) ?? "command";
}
function standingChange(before, now) {
	const ways = require_lock.addedWays(before, now.via);
	if (ways.length > 0) return `it is now also loaded through ${require_formats.listed(ways)}`;
	return require_lock.hasExpired(before) ? `its approval ended on ${before.expires}` : void 0;
}
function connectionChange(before, now) {
	if (before.url !== now.url) return `it connects to ${now.url} in place of ${before.url}`;
	return before.sha256 === now.sha256 && standingChange(before, now) || `what it sends to ${now.url} has changed`;
}
function commandChange(before, now) {
	if (before.sha256 !== now.sha256) return before.command === now.command ? "its environment, its working folder or a part not shown here has changed" : `it runs ${now.command} in place of ${before.command}`;
	const scripts = scriptDifferences(before, now);
	if (scripts.length === 0) return standingChange(before, now) ?? `it now starts ${require_commands.TRIGGER_PHRASES[now.trigger]}`;
	const clauses = scripts.map((script) => {
		if (!script.now) return `it no longer reaches ${script.before.path}`;
		return script.before ? `its script ${script.now.path} has changed` : `it now reaches ${script.now.path}`;
	});
	return require_formats.listed([...new Set(clauses)], 3);
}
function titleOf(entry) {
	return "name" in entry ? `${nounFor(entry.origin)} "${entry.name}" in ${entry.path}` : `instructions in ${entry.path}`;
}
function detailsOf(now, before) {
	if (!("name" in now)) return [];
	const ways = now.via ? [`is also loaded through ${require_formats.listed(now.via, now.via.length)}`] : [];
	if ("url" in now) return [
		`connects to ${now.url}`,
		...ways,
		...before ? [connectionChange(before, now)] : []
	];
	const scripts = [...new Set(now.scripts.map(({ path }) => path))];
	return [
		`runs ${now.command}`,
		`starts ${require_commands.TRIGGER_PHRASES[now.trigger]}`,
		...scripts.length > 0 ? [`reaches ${require_formats.listed(scripts, scripts.length)}`] : [],
		...ways,
		...before ? [commandChange(before, now)] : []
	];
}
function manifestOf(inventory, repository, isIgnored, waysTo, isLeftOut = require_rules.isOnlyListed) {
	const hashes = new Map();
	const locked = ({ path, part, sha256: asScanned }) => {
		if (isIgnored(path)) return [];
		if (part === void 0 && !hashes.has(path)) hashes.set(path, repository.digestOf(path));
		const hash = part === void 0 && hashes.get(path) || asScanned;
		return hash ? [{
			path,
			part,
			sha256: hash
		}] : [];
	};
	const isKept = ({ location }) => !isIgnored(location.path);
	return {
		commands: inventory.commands.filter((command) => isKept(command) && !isLeftOut(command)).map(({ location, origin, name, trigger, command, digest, scripts }) => ({
			location,
			entry: {
				path: location.path,
				origin,
				name,
				trigger,
				command,
				sha256: digest,
				scripts: require_lock.sorted(scripts.flatMap(locked)),
				via: require_lock.viaOf(waysTo(location.path))
			}
		})),
		connections: inventory.connections.filter(isKept).map(({ location, origin, name, url, digest }) => ({
			location,
			entry: {
				path: location.path,
				origin,
				name,
				url,
				sha256: digest,
				via: require_lock.viaOf(waysTo(location.path))
			}
		})),
		instructions: inventory.loaded.filter(({ role }) => require_places.PROSE_ROLES.has(role)).flatMap(locked)
	};
}
Object.defineProperty(exports, "allDifferences", {
	enumerable: true,
	get: function() {
		return allDifferences;
	}
});
Object.defineProperty(exports, "commandChange", {
	enumerable: true,
	get: function() {
		return commandChange;
	}
});
Object.defineProperty(exports, "compareApprovals", {
	enumerable: true,
	get: function() {
		return compareApprovals;
	}
});
Object.defineProperty(exports, "connectionChange", {
	enumerable: true,
	get: function() {
		return connectionChange;
	}
});
Object.defineProperty(exports, "definitionKeys", {
	enumerable: true,
	get: function() {
		return definitionKeys;
	}
});
Object.defineProperty(exports, "detailsOf", {
	enumerable: true,
	get: function() {
		return detailsOf;
	}
});
Object.defineProperty(exports, "differences", {
	enumerable: true,
	get: function() {
		return differences;
	}
});
Object.defineProperty(exports, "entriesIn", {
	enumerable: true,
	get: function() {
		return entriesIn;
	}
});
Object.defineProperty(exports, "isNarrower", {
	enumerable: true,
	get: function() {
		return isNarrower;
	}
});
Object.defineProperty(exports, "manifestOf", {
	enumerable: true,
	get: function() {
		return manifestOf;
	}
});
Object.defineProperty(exports, "nounFor", {
	enumerable: true,
	get: function() {
		return nounFor;
	}
});
Object.defineProperty(exports, "scriptDifferences", {
	enumerable: true,
	get: function() {
		return scriptDifferences;
	}
});
Object.defineProperty(exports, "titleOf", {
	enumerable: true,
	get: function() {
		return titleOf;
	}
});
Object.defineProperty(exports, "versionOf", {
	enumerable: true,
	get: function() {
		return versionOf;
	}
});
