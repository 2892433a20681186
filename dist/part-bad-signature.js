const require_formats = require("./part-formats.js");
function defineRule(rule) {
	return rule;
}
var badSignature = defineRule({
	id: "lock/bad-signature",
	level: "error",
	title: "The lock is not signed by a trusted key",
	why: "The config names signers, so only a lock that one of them signed shows that a person reviewed it. This fails under every policy, and cannot be switched off.",
	fix: "Have a signer review the repository and run \"agent-lint approve --sign KEY\", on a branch that is up to date with its base.",
	precision: "very-high",
	cwe: [347],
	owasp: ["ASI04"],
	examples: {
		flagged: [{
			why: "The config names a signer, and the lock was approved without a key.",
			check: { reapproved: true },
			files: { ".agent-lint.yml": `signers: [ssh-ed25519 ${"A".repeat(68)}]` }
		}],
		quiet: [{
			why: "No signers are named.",
			check: { reapproved: true },
			files: { ".agent-lint.yml": "policy: strict" }
		}]
	},
	on: "bad-signature",
	check({ span, problem }, report) {
		report({
			span,
			message: require_formats.msg`The lock was not obeyed: ${problem}.`
		});
	}
});
Object.defineProperty(exports, "badSignature", {
	enumerable: true,
	get: function() {
		return badSignature;
	}
});
Object.defineProperty(exports, "defineRule", {
	enumerable: true,
	get: function() {
		return defineRule;
	}
});
