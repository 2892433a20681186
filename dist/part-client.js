const require_formats = require("./part-formats.js");
const require_review = require("./part-review.js");
function pauseAskedFor(headers) {
	const after = headers.get("retry-after") ?? "";
	return [Number.parseFloat(headers.get("retry-after-ms") ?? ""), Number.parseFloat(after) * 1e3].find(Boolean) ?? Date.parse(after) - Date.now();
}
async function guardedFetch(url, init) {
	const response = await fetch(url, {
		...init,
		redirect: "manual"
	});
	const headers = new Headers(response.headers);
	if (pauseAskedFor(headers) > require_formats.LIMITS.reviewPauseMilliseconds) headers.set("x-should-retry", "false");
	let bytes = 0;
	const bounded = new TransformStream({ transform(chunk, controller) {
		bytes += chunk.length;
		if (bytes > require_formats.LIMITS.reviewAnswerBytes) throw new Error(require_review.TOO_LONG);
		controller.enqueue(chunk);
	} });
	return new Response(response.body?.pipeThrough(bounded), {
		status: response.status,
		headers
	});
}
function createClient(create, settings) {
	const { env } = process;
	process.env = {};
	try {
		return create(optionsOf(settings));
	} finally {
		process.env = env;
	}
}
function optionsOf({ url, key, timeout }) {
	return {
		baseURL: url,
		apiKey: key ?? "none",
		defaultHeaders: key ? {} : {
			Authorization: null,
			"X-Api-Key": null
		},
		fetch: guardedFetch,
		maxRetries: require_formats.LIMITS.reviewRetries,
		timeout: timeout * 1e3,
		logLevel: "off"
	};
}
Object.defineProperty(exports, "createClient", {
	enumerable: true,
	get: function() {
		return createClient;
	}
});
