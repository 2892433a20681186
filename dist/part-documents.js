const require_formats = require("./part-formats.js");
var ENDINGS = new Set([
	"md",
	"mdx",
	"mdc",
	"markdown",
	"txt",
	"rst",
	"adoc",
	"prompt"
]);
function isDocumentName(path) {
	return ENDINGS.has(require_formats.extensionOf(path));
}
Object.defineProperty(exports, "isDocumentName", {
	enumerable: true,
	get: function() {
		return isDocumentName;
	}
});
