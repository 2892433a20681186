function fitsAt(name, piece, offset) {
	for (let i = 0; i < piece.length; i++) if (piece[i] !== name[offset + i] && piece[i] !== "?") return false;
	return true;
}
function globMatcher(pattern) {
	const [first = "", ...rest] = pattern.split("*");
	const last = rest.pop();
	if (last === void 0) return (name) => name.length === first.length && fitsAt(name, first, 0);
	const inner = rest.flatMap((piece) => piece.split("?")).filter(Boolean);
	return (name) => {
		const end = name.length - last.length;
		if (end < first.length || !fitsAt(name, first, 0) || !fitsAt(name, last, end)) return false;
		let at = first.length;
		for (const piece of inner) {
			at = name.indexOf(piece, at);
			if (at === -1) return false;
			at += piece.length;
		}
		return at <= end;
	};
}
function expandBraces(pattern) {
	const group = pattern.includes("{") && /\{([^{}]*)\}/.exec(pattern);
	if (!group) return [pattern];
	const [before, after] = [pattern.slice(0, group.index), pattern.slice(group.index + group[0].length)];
	return (group[1] ?? "").split(",").flatMap((choice) => expandBraces(before + choice + after));
}
var PathPattern = class {
	#names;
	#compiled;
	folders;
	lastName;
	constructor(pattern) {
		const names = pattern.toLowerCase().split("/");
		this.#names = names;
		this.lastName = names.at(-1) ?? "";
		this.folders = names.slice(0, -1).filter((name) => !name.includes("*"));
	}
	get #segments() {
		this.#compiled ??= this.#names.map((name) => name === "**" ? name : globMatcher(name));
		return this.#compiled;
	}
	get isExtensionOnly() {
		return this.#names.length === 1 && /^\*\.\w+$/.test(this.lastName);
	}
	get keyword() {
		if (this.folders[0]) return `${this.folders[0]}/`;
		return this.lastName.split("*").reduce((longest, piece) => piece.length > longest.length ? piece : longest);
	}
	match(names) {
		return this.#matchBack(this.#segments.length - 1, names, names.length - 1);
	}
	continuesBelow(names) {
		if (this.folders.length === 0) return false;
		return this.#segments.some((_, i) => i < this.#segments.length - 1 && this.#matchBack(i, names, names.length - 1) >= 0);
	}
	#matchBack(index, names, at) {
		const segment = this.#segments[index];
		if (!segment) return at + 1;
		if (segment !== "**") return at >= 0 && segment(names[at] ?? "") ? this.#matchBack(index - 1, names, at - 1) : -1;
		for (let rest = at; rest >= -1; rest--) {
			const start = this.#matchBack(index - 1, names, rest);
			if (start >= 0) return start;
		}
		return -1;
	}
};
Object.defineProperty(exports, "PathPattern", {
	enumerable: true,
	get: function() {
		return PathPattern;
	}
});
Object.defineProperty(exports, "expandBraces", {
	enumerable: true,
	get: function() {
		return expandBraces;
	}
});
Object.defineProperty(exports, "globMatcher", {
	enumerable: true,
	get: function() {
		return globMatcher;
	}
});
