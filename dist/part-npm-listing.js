let node_path = require("node:path");
let node_stream = require("node:stream");
const require_formats = require("./part-formats.js");
var LISTING = "(registry)/package.json";
var INSTALL_EVENTS = [
	"preinstall",
	"install",
	"postinstall"
];
var DEPENDENCY_KEYS = [
	"dependencies",
	"optionalDependencies",
	"peerDependencies"
];
var LISTED_KEYS = [
	"name",
	"version",
	"scripts",
	"bin",
	...DEPENDENCY_KEYS
];
function programPath(written) {
	return node_path.posix.join("/", written.replace(/[\\:]/g, "/")).slice(1);
}
function manifestIn(text) {
	try {
		return Object([JSON.parse(text)].flat()[0]);
	} catch {
		return;
	}
}
function entriesOf(value) {
	return Object.entries(typeof value === "string" ? [value] : Object(value)).map(([key, item]) => [key, String(item)]);
}
async function addListing(tree, printed) {
	const listing = manifestIn(printed);
	if (!listing) throw new require_formats.AgentLintError("the registry's listing of it could not be read");
	const entry = tree.list("").find(({ path, kind }) => path === "package.json" && kind === "file");
	const own = (entry && manifestIn(new TextDecoder().decode(tree.read(entry, 0, require_formats.LIMITS.windowBytes).bytes))) ?? {};
	const programs = new Set(entriesOf(own.bin).map(([, path]) => programPath(path)));
	const isNew = (key, name, value) => {
		if (key === "bin") return !programs.has(programPath(value));
		if (key === "scripts") return INSTALL_EVENTS.includes(name) && Object(own.scripts)[name] !== value;
		return DEPENDENCY_KEYS.every((kind) => Object(own[kind])[name] !== value);
	};
	const added = [
		"scripts",
		"bin",
		...DEPENDENCY_KEYS
	].flatMap((key) => {
		const entries = entriesOf(listing[key]).filter(([name, value]) => isNew(key, name, value));
		return entries.length > 0 ? [[key, Object.fromEntries(entries)]] : [];
	});
	if (added.length === 0) return;
	const bytes = Buffer.from(JSON.stringify({
		name: listing.name,
		...Object.fromEntries(added)
	}, null, 2));
	const contents = await tree.store.store(LISTING, bytes.length, node_stream.Readable.from([bytes]));
	tree.catalogue.add(`package/${LISTING}`, {
		kind: "file",
		contents
	});
}
Object.defineProperty(exports, "DEPENDENCY_KEYS", {
	enumerable: true,
	get: function() {
		return DEPENDENCY_KEYS;
	}
});
Object.defineProperty(exports, "INSTALL_EVENTS", {
	enumerable: true,
	get: function() {
		return INSTALL_EVENTS;
	}
});
Object.defineProperty(exports, "LISTED_KEYS", {
	enumerable: true,
	get: function() {
		return LISTED_KEYS;
	}
});
Object.defineProperty(exports, "LISTING", {
	enumerable: true,
	get: function() {
		return LISTING;
	}
});
Object.defineProperty(exports, "addListing", {
	enumerable: true,
	get: function() {
		return addListing;
	}
});
Object.defineProperty(exports, "programPath", {
	enumerable: true,
	get: function() {
		return programPath;
	}
});
