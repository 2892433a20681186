const require_vocabulary = require("./part-vocabulary.js");
const require_formats = require("./part-formats.js");
var NOUNS = {
	plugin: "remote plugin",
	marketplace: "marketplace",
	package: "MCP package",
	image: "container image",
	dependency: "dependency",
	submodule: "submodule"
};
function labelOf({ kind, name, source, folder }) {
	if (kind === "submodule") return name;
	return folder ? `${source} (${folder})` : source;
}
function tally(pointers) {
	return require_vocabulary.POINTER_KINDS.flatMap((kind) => {
		const count = new Set(pointers.filter((pointer) => pointer.kind === kind).map((pointer) => (kind === "plugin" ? `${pointer.name} ` : "") + labelOf(pointer))).size;
		return count > 0 ? {
			count,
			phrase: require_formats.counted(count, NOUNS[kind]).replace(/ys$/, "ies")
		} : [];
	});
}
function unreadPointers({ pointers }) {
	return pointers.filter(({ followed }) => !followed);
}
function unreadThings(inventory) {
	const pointers = unreadPointers(inventory);
	const submodules = new Set(pointers.flatMap(({ kind, name }) => kind === "submodule" ? name : []));
	const count = inventory.unread.filter(({ path }) => !submodules.has(path)).length;
	const things = [...count > 0 ? [{
		count,
		phrase: require_formats.counted(count, "file")
	}] : [], ...tally(pointers)];
	const verb = things.length === 1 && things[0]?.count === 1 ? "was" : "were";
	return things.length > 0 ? [`${require_formats.listed(things.map(({ phrase }) => phrase), things.length)} ${verb} not read`] : [];
}
function followedWith({ pointers }, answer) {
	return require_formats.listed(tally(pointers.filter(({ followed }) => followed?.answer === answer)).map(({ phrase }) => phrase));
}
Object.defineProperty(exports, "followedWith", {
	enumerable: true,
	get: function() {
		return followedWith;
	}
});
Object.defineProperty(exports, "labelOf", {
	enumerable: true,
	get: function() {
		return labelOf;
	}
});
Object.defineProperty(exports, "unreadPointers", {
	enumerable: true,
	get: function() {
		return unreadPointers;
	}
});
Object.defineProperty(exports, "unreadThings", {
	enumerable: true,
	get: function() {
		return unreadThings;
	}
});
