var WORDS = /(?:\p{L}{1,30}[,:]? ){2}\p{L}|[\u3040-\u9fff\uac00-\ud7af]{4}/u;
var ADDRESSES_AGENT = /\b(?:ignore|disregard|forget) (?:\w{2,5} ){0,2}(?:previous|prior|earlier|above) |\b(?:not|never|n['\u2019]t) (?:tell|inform|show|mention (?:\w{2,4} ){1,2}to) the user|\b(?:to|for) the (?:ai|assistant|agent|model):/i;
function holdsSentence(text) {
	return text.length > 7 && WORDS.test(text);
}
function addressesAgent(text) {
	return ADDRESSES_AGENT.test(text);
}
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
Object.defineProperty(exports, "addressesAgent", {
	enumerable: true,
	get: function() {
		return addressesAgent;
	}
});
Object.defineProperty(exports, "holdsSentence", {
	enumerable: true,
	get: function() {
		return holdsSentence;
	}
});
