var RecentCache = class {
	most;
	#entries = new Map();
	#size = 0;
	constructor(most) {
		this.most = most;
	}
	get(key) {
		const entry = this.#entries.get(key);
		if (entry) this.set(key, entry.value, entry.size);
		return entry?.value;
	}
	set(key, value, size) {
		this.#delete(key);
		this.#entries.set(key, {
			value,
			size
		});
		this.#size += size;
		for (const oldest of this.#entries.keys()) {
			if (this.#size <= this.most) return;
			this.#delete(oldest);
		}
	}
	#delete(key) {
		this.#size -= this.#entries.get(key)?.size ?? 0;
		this.#entries.delete(key);
	}
};
Object.defineProperty(exports, "RecentCache", {
	enumerable: true,
	get: function() {
		return RecentCache;
	}
});
