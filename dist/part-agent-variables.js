const require_formats = require("./part-formats.js");
const require_scope = require("./part-scope.js");
const require_comments = require("./part-comments.js");
var REFERENCE = /(\$\{[\w:/.~-]{1,200}\}|\{env:\w{1,200}\}|\$\w{1,200})/;
function interpolate({ value, span }, scope) {
	const at = () => span;
	const pieces = value.split(REFERENCE).map((text, i) => {
		if (i % 2 === 0) return require_comments.literal(text);
		const [name = "", fallback] = text.replace(/^\$?\{?(?:env:|localEnv:|containerEnv:)?|\}$/g, "").split(":-");
		if (name === "/") return require_comments.literal(name);
		if (!(text.includes("env:") || !/\s/.test(value) || scope.assigned(name) || text.startsWith("${") && require_formats.holdsCredential(name))) return require_comments.literal(text);
		return fallback && !scope.assigned(name) ? require_comments.literal(fallback) : require_comments.joined(scope.read(name, at));
	});
	return {
		...require_comments.joined(pieces),
		at
	};
}
function scopeOf({ root, ownFolder }, vendors, summaries = new require_scope.Summaries()) {
	const scope = new require_scope.Scope(summaries, require_scope.absolutePath(root));
	for (const name of vendors.projectVariables) scope.export(name, require_comments.literal(scope.project));
	for (const name of vendors.ownFolderVariables) scope.export(name, require_comments.literal(require_scope.absolutePath(ownFolder ?? root)));
	for (const [name = "", text = ""] of vendors.fixedVariables.map((fact) => fact.split("="))) scope.export(name, require_comments.literal(text));
	return scope;
}
Object.defineProperty(exports, "interpolate", {
	enumerable: true,
	get: function() {
		return interpolate;
	}
});
Object.defineProperty(exports, "scopeOf", {
	enumerable: true,
	get: function() {
		return scopeOf;
	}
});
