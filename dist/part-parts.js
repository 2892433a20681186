const require_formats = require("./part-formats.js");
const require_pointers = require("./part-pointers.js");
const require_usage = require("./part-usage.js");
function scriptsOf({ scripts }) {
	return scripts.map(({ path, part, unread }) => require_formats.visible(path) + (part ? ` (${part})` : "") + (unread ? " (not analysed)" : ""));
}
function packagesOf({ packages }) {
	return packages.map((item) => `${item.registry}:${item.name} (${require_usage.versionOf(item)})`);
}
function effectsOf({ effects }) {
	return effects.map((effect) => effect.replaceAll("-", " "));
}
function gapsOf({ findings }) {
	return findings.filter(({ ruleId, level }) => ruleId.startsWith("input/") && level !== "note");
}
function notReadIn(result) {
	const pointers = require_pointers.unreadPointers(result.inventory);
	return [...gapsOf(result), ...pointers.map((pointer) => ({
		location: pointer.location,
		message: `It points to ${require_formats.visible(require_pointers.labelOf(pointer))}.`
	}))];
}
Object.defineProperty(exports, "effectsOf", {
	enumerable: true,
	get: function() {
		return effectsOf;
	}
});
Object.defineProperty(exports, "gapsOf", {
	enumerable: true,
	get: function() {
		return gapsOf;
	}
});
Object.defineProperty(exports, "notReadIn", {
	enumerable: true,
	get: function() {
		return notReadIn;
	}
});
Object.defineProperty(exports, "packagesOf", {
	enumerable: true,
	get: function() {
		return packagesOf;
	}
});
Object.defineProperty(exports, "scriptsOf", {
	enumerable: true,
	get: function() {
		return scriptsOf;
	}
});
