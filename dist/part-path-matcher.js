const require_formats = require("./part-formats.js");
const require_libraries = require("./part-libraries.js");
const require_lazy = require("./part-lazy.js");
function isBounded(pattern) {
	return pattern.split("**").length - 1 <= require_formats.LIMITS.configGlobstars;
}
function gitignoreRules(patterns) {
	return require_libraries.ignore()({
		ignorecase: false,
		allowRelativePaths: true
	}).add(patterns.filter(isBounded));
}
function pathMatcher(patterns) {
	const rules = require_lazy.lazy(() => gitignoreRules(patterns));
	return (path, isFolder) => patterns.length > 0 && path !== "" && rules().ignores(isFolder ? `${path}/` : path);
}
Object.defineProperty(exports, "gitignoreRules", {
	enumerable: true,
	get: function() {
		return gitignoreRules;
	}
});
Object.defineProperty(exports, "isBounded", {
	enumerable: true,
	get: function() {
		return isBounded;
	}
});
Object.defineProperty(exports, "pathMatcher", {
	enumerable: true,
	get: function() {
		return pathMatcher;
	}
});
