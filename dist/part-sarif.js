const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_formats = require("./part-formats.js");
const require_review_text = require("./part-review-text.js");
var sarif_exports = require_rolldown_runtime.__exportAll({ renderSarif: () => renderSarif });
var SECURITY_SEVERITY = {
	error: "8.0",
	warning: "5.0",
	note: "2.0"
};
var FINGERPRINT_KEY = "agentLint/v1";
function uriOf(path) {
	return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}
function plainText(text) {
	return text.replace(/[[\]\\]/g, "\\$&").replace(/\{\d+\}/g, "{$&}");
}
function locationOf({ path, line, column, endLine, endColumn }, message) {
	const region = {
		startLine: line,
		startColumn: column,
		endLine,
		endColumn
	};
	const physicalLocation = {
		artifactLocation: { uri: uriOf(path) },
		region
	};
	return message ? {
		physicalLocation,
		message: { text: plainText(message) }
	} : { physicalLocation };
}
function descriptorOf(rule) {
	const tags = [
		"security",
		...rule.cwe.map((id) => `external/cwe/cwe-${id}`),
		...rule.owasp.map((id) => `external/owasp/${id.toLowerCase()}`)
	];
	return {
		id: rule.id,
		name: rule.id.replace(/(?:^|[^a-z0-9])([a-z0-9])/gi, (_, letter) => letter.toUpperCase()).slice(0, 255),
		shortDescription: { text: rule.title.slice(0, 1024) },
		fullDescription: { text: rule.why.slice(0, 1024) },
		help: { text: `${rule.why}\n\n${rule.fix}` },
		defaultConfiguration: { level: rule.level },
		properties: {
			tags,
			precision: rule.precision,
			"security-severity": SECURITY_SEVERITY[rule.level]
		}
	};
}
function resultOf(finding, ruleIndex) {
	const { ruleId, level, location, related, steps } = finding;
	const links = related.map(({ message }, i) => `[${plainText(message)}](${i + 1})`);
	const result = {
		ruleId,
		ruleIndex,
		level,
		message: { text: plainText(finding.message) + (links.length > 0 ? ` See also: ${links.join("; ")}.` : "") },
		locations: [locationOf(location)],
		partialFingerprints: { [FINGERPRINT_KEY]: finding.fingerprint }
	};
	if (related.length > 0) result.relatedLocations = related.map((place, i) => ({
		id: i + 1,
		...locationOf(place.location, place.message)
	}));
	if (steps.length > 0) result.codeFlows = [{ threadFlows: [{ locations: [...steps, finding].map((step) => ({ location: locationOf(step.location, step.message) })) }] }];
	return result;
}
function notificationOf(level, text) {
	return {
		level,
		message: { text: plainText(text) }
	};
}
function runOf(result) {
	const { target, commit, verdict, policy, passed, counts, omitted, coverage, changes, review } = result;
	const ruleIndexes = new Map(result.rules.map((rule, i) => [rule.id, i]));
	const artifacts = result.inventory.loaded.map(({ path, bytes, sha256 }) => ({
		location: { uri: uriOf(path) },
		length: bytes,
		...sha256 && { hashes: { "sha-256": sha256 } }
	}));
	const toolExecutionNotifications = [...[...result.notices, ...omitted.map(({ count, ruleId }) => `${count} more findings of ${ruleId} were cut by a cap.`)].map((text) => notificationOf("note", text)), ...(review ? require_review_text.unreviewedLines(review) : []).map((text) => notificationOf("error", text))];
	return {
		tool: { driver: {
			name: "agent-lint",
			semanticVersion: require_formats.VERSION,
			rules: result.rules.map(descriptorOf)
		} },
		columnKind: "utf16CodeUnits",
		invocations: [{
			executionSuccessful: !require_formats.isUnfinished(result),
			toolExecutionNotifications
		}],
		artifacts,
		results: result.findings.map((finding) => resultOf(finding, ruleIndexes.get(finding.ruleId) ?? -1)),
		properties: {
			target,
			commit,
			package: result.package,
			verdict,
			policy,
			passed,
			counts,
			coverage,
			changes,
			since: result.since,
			review
		}
	};
}
function failedRunOf({ target, message }) {
	const toolExecutionNotifications = [notificationOf("error", message)];
	return {
		tool: { driver: {
			name: "agent-lint",
			semanticVersion: require_formats.VERSION,
			rules: []
		} },
		invocations: [{
			executionSuccessful: false,
			toolExecutionNotifications
		}],
		properties: { target }
	};
}
function toSarif(results, failures = []) {
	const runs = [...[results].flat().map(runOf), ...failures.map(failedRunOf)];
	const seen = new Map();
	for (const run of runs.length > 1 ? runs : []) {
		const target = String(run.properties?.target);
		const turn = (seen.get(target) ?? 0) + 1;
		seen.set(target, turn);
		run.automationDetails = { id: `agent-lint/${target}${turn > 1 ? ` (${turn})` : ""}/` };
	}
	const warning = require_formats.tooManyRuns(runs.length);
	if (warning) runs[0]?.invocations?.[0]?.toolExecutionNotifications?.push(notificationOf("warning", warning));
	return {
		$schema: "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
		version: "2.1.0",
		runs
	};
}
function renderSarif(results, failures) {
	return require_formats.inertJson(toSarif(results, failures));
}
Object.defineProperty(exports, "renderSarif", {
	enumerable: true,
	get: function() {
		return renderSarif;
	}
});
Object.defineProperty(exports, "sarif_exports", {
	enumerable: true,
	get: function() {
		return sarif_exports;
	}
});
Object.defineProperty(exports, "toSarif", {
	enumerable: true,
	get: function() {
		return toSarif;
	}
});
