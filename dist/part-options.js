var REVIEW_APIS = ["openai", "anthropic"];
var KEY_VARIABLE = "AGENT_LINT_REVIEW_KEY";
function ifAsked(options) {
	return Object.values(options).some((value) => value !== void 0 && value !== false) ? options : void 0;
}
Object.defineProperty(exports, "KEY_VARIABLE", {
	enumerable: true,
	get: function() {
		return KEY_VARIABLE;
	}
});
Object.defineProperty(exports, "REVIEW_APIS", {
	enumerable: true,
	get: function() {
		return REVIEW_APIS;
	}
});
Object.defineProperty(exports, "ifAsked", {
	enumerable: true,
	get: function() {
		return ifAsked;
	}
});
