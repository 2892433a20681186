const require_formats = require("./part-formats.js");
const require_place = require("./part-place.js");
var URL_IN_TEXT = /\b[a-z]{2,10}:\/\/[^\s/?#'"`<>()|;,]{1,300}/gi;
var ESCAPE = /\\(?:u([0-9a-f]{4})|x([0-9a-f]{2})|\/)/gi;
function digestOf(...parts) {
	return require_formats.sha256(JSON.stringify(parts)).slice(0, 32);
}
function contentOf({ file, start, end }) {
	return file.text.slice(start, end).replace(/\s+/g, " ").trim();
}
function fingerprintOf(rule, path, content, identity = "") {
	return digestOf(rule, path, content, identity);
}
function placeDigest(span) {
	const { file, start, end } = span;
	return file.cached(`place ${start} ${end}`, () => digestOf(file.path, contentOf(span)));
}
function evidenceOf(rule, report, { hosts = [], command, url }) {
	const { span, identity = "", message, steps = [], related = [], evidence = [] } = report;
	const digests = [
		...[...steps, ...related].map((step) => step.span),
		...evidence,
		...require_formats.quotedIn(message),
		...hosts
	].map((part) => typeof part === "string" ? part : placeDigest(part));
	return digestOf(rule, placeDigest(span), identity, command, url, [...new Set(digests)].sort());
}
function aboutOf({ about = {}, span }) {
	if (!about.hosts?.length) return structuredClone(about);
	const others = (contentOf(span).replace(ESCAPE, (_, long, short) => String.fromCharCode(Number.parseInt(long ?? short ?? "2f", 16))).match(URL_IN_TEXT) ?? []).flatMap((url) => require_formats.hostOf(url.replace(/[.:!}\]\\]{1,9}$/, "")) ?? []).filter((host) => !/[${%]/.test(host) && !require_formats.isOrdinaryRegistry(host));
	return structuredClone({
		...about,
		hosts: [...new Set([...about.hosts, ...others])]
	});
}
var MOST_STEPS = 20;
var MOST_VALUE_CHARS = 2e3;
function detachedMessage({ words, values }) {
	return {
		words,
		values: values.map((value) => {
			if (typeof value === "object") return detachedMessage(value);
			return typeof value === "string" ? require_formats.detached(value.slice(0, MOST_VALUE_CHARS)) : value;
		})
	};
}
function rawSteps(steps = []) {
	return (steps.length > MOST_STEPS ? [...steps.slice(0, MOST_STEPS / 2), ...steps.slice(-10)] : steps).map(({ span, message }) => ({
		location: require_place.locate(span),
		message: detachedMessage(message)
	}));
}
function compareLocations(a, b) {
	return require_formats.compareText(a.path, b.path) || a.line - b.line || a.column - b.column;
}
var FindingCollector = class {
	#groups = new Map();
	#showable = new Map();
	#kept = 0;
	add(rule, report) {
		const { span } = report;
		const groupKey = `${rule.id} ${span.file.path}`;
		const group = this.#groups.get(groupKey) ?? {
			rule,
			path: span.file.path,
			found: new Map(),
			cut: 0
		};
		this.#groups.set(groupKey, group);
		if (group.found.size >= this.#mostPerFile(rule)) {
			group.cut++;
			return;
		}
		const location = require_place.locate(span);
		const place = `${location.line}:${location.column} ${report.identity ?? ""}`;
		const evidence = group.found.get(place)?.evidence ?? new Map();
		const about = aboutOf(report);
		evidence.set(evidenceOf(rule.id, report, about), about);
		if (group.found.has(place)) return;
		this.#kept++;
		if (group.found.size < require_formats.LIMITS.shownPerRuleAndFile) this.#showable.set(rule.id, (this.#showable.get(rule.id) ?? 0) + 1);
		group.found.set(place, {
			rule,
			location,
			message: detachedMessage(report.message),
			excerpt: require_place.excerptOf(span),
			related: rawSteps(report.related),
			steps: rawSteps(report.steps),
			cause: report.cause && require_formats.detached(report.cause),
			matter: report.matter && digestOf(report.matter),
			score: report.score,
			evidence,
			fingerprint: fingerprintOf(rule.id, span.file.path, contentOf(span), report.identity)
		});
	}
	findings() {
		return [...this.#groups.values()].flatMap(({ found }) => {
			const occurrences = new Map();
			return [...found.values()].sort((a, b) => compareLocations(a.location, b.location)).map((finding) => {
				const occurrence = (occurrences.get(finding.fingerprint) ?? 0) + 1;
				occurrences.set(finding.fingerprint, occurrence);
				return {
					...finding,
					fingerprint: `${finding.fingerprint}:${occurrence}`
				};
			});
		});
	}
	overflow() {
		return [...this.#groups.values()].flatMap(({ rule, path, cut }) => cut > 0 ? [{
			rule,
			path,
			count: cut
		}] : []);
	}
	#mostPerFile({ id }) {
		if (this.#kept < require_formats.LIMITS.findingsPerScan) return require_formats.LIMITS.findingsPerRuleAndFile;
		return (this.#showable.get(id) ?? 0) < require_formats.LIMITS.shownFindings ? require_formats.LIMITS.reservedPerFile : 0;
	}
};
Object.defineProperty(exports, "FindingCollector", {
	enumerable: true,
	get: function() {
		return FindingCollector;
	}
});
Object.defineProperty(exports, "compareLocations", {
	enumerable: true,
	get: function() {
		return compareLocations;
	}
});
Object.defineProperty(exports, "contentOf", {
	enumerable: true,
	get: function() {
		return contentOf;
	}
});
Object.defineProperty(exports, "detachedMessage", {
	enumerable: true,
	get: function() {
		return detachedMessage;
	}
});
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "fingerprintOf", {
	enumerable: true,
	get: function() {
		return fingerprintOf;
	}
});
