function lazy(create) {
	let created;
	return () => {
		created ??= { value: create() };
		return created.value;
	};
}
function remembered(create) {
	const known = new Map();
	return (key) => {
		let value = known.get(key);
		if (value === void 0) {
			value = create(key);
			known.set(key, value);
		}
		return value;
	};
}
var NotLoaded = class extends Error {
	loading;
	constructor(loading) {
		super("something is still loading");
		this.loading = loading;
	}
};
function onDemand(load) {
	let loaded;
	const loading = lazy(async () => {
		loaded = await load();
	});
	return () => {
		if (loaded === void 0) throw new NotLoaded(loading());
		return loaded;
	};
}
async function whenLoaded(work) {
	for (;;) try {
		return work();
	} catch (error) {
		if (!(error instanceof NotLoaded)) throw error;
		await error.loading;
	}
}
Object.defineProperty(exports, "NotLoaded", {
	enumerable: true,
	get: function() {
		return NotLoaded;
	}
});
Object.defineProperty(exports, "lazy", {
	enumerable: true,
	get: function() {
		return lazy;
	}
});
Object.defineProperty(exports, "onDemand", {
	enumerable: true,
	get: function() {
		return onDemand;
	}
});
Object.defineProperty(exports, "remembered", {
	enumerable: true,
	get: function() {
		return remembered;
	}
});
Object.defineProperty(exports, "whenLoaded", {
	enumerable: true,
	get: function() {
		return whenLoaded;
	}
});
