const require_bad_signature = require("./part-bad-signature.js");
const require_formats = require("./part-formats.js");
const require_conclude = require("./part-conclude.js");
const require_config = require("./part-config.js");
function withValidChoices(options) {
	return {
		...options,
		policy: require_formats.requireChoice("policy", options.policy, require_formats.POLICY_NAMES),
		failOn: require_formats.requireChoice("failOn", options.failOn, require_formats.FAIL_ON_CHOICES)
	};
}
function concludeUnder(config, analysis, options) {
	const policy = options.policy ?? config.policy ?? "strict";
	const wanted = options.failOn ?? (options.policy ? void 0 : config.failOn) ?? require_formats.POLICIES[policy].failOn;
	const { review } = options;
	const findings = [...analysis.findings.filter((finding) => !require_config.isAllowed(config, finding)), ...review?.findings ?? []];
	const isForged = findings.some(({ rule }) => rule === require_bad_signature.badSignature);
	return require_conclude.conclude({
		...analysis,
		findings,
		overflow: [...analysis.overflow, ...review?.overflow ?? []]
	}, {
		...options,
		notices: [...options.notices ?? [], ...review?.notices ?? []],
		review: review?.summary,
		policy,
		failOn: isForged && wanted === "never" ? "error" : wanted,
		levelOf: (rule, path, level) => {
			if (rule === require_bad_signature.badSignature) return level;
			const own = require_config.configuredLevel(config, rule, [path]) ?? level;
			const ways = config.overrides.length > 0 ? options.newWaysTo?.(path) ?? [] : [];
			const reached = require_config.configuredLevel(config, rule, [path, ...ways]) ?? level;
			const chosen = require_formats.LEVELS.find((worst) => worst === own || worst === reached) ?? "off";
			return rule.id.startsWith("review/") && (chosen === "off" || chosen === "note") ? level : chosen;
		}
	});
}
Object.defineProperty(exports, "concludeUnder", {
	enumerable: true,
	get: function() {
		return concludeUnder;
	}
});
Object.defineProperty(exports, "withValidChoices", {
	enumerable: true,
	get: function() {
		return withValidChoices;
	}
});
