function append(groups, key, item) {
	if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}
function grouped(items, keysOf) {
	const groups = new Map();
	for (const item of items) {
		const keys = keysOf(item);
		if (typeof keys === "string") append(groups, keys, item);
		else for (const key of new Set(keys)) append(groups, key, item);
	}
	return groups;
}
Object.defineProperty(exports, "append", {
	enumerable: true,
	get: function() {
		return append;
	}
});
Object.defineProperty(exports, "grouped", {
	enumerable: true,
	get: function() {
		return grouped;
	}
});
