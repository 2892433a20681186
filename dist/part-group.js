function grouped(items, keysOf) {
	const groups = new Map();
	for (const item of items) for (const key of new Set([keysOf(item)].flat())) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
	return groups;
}
Object.defineProperty(exports, "grouped", {
	enumerable: true,
	get: function() {
		return grouped;
	}
});
