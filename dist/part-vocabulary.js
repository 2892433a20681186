var TRIGGERS = [
	"open",
	"trust",
	"use",
	"approval",
	"request",
	"registration"
];
var POINTER_KINDS = [
	"plugin",
	"marketplace",
	"package",
	"image",
	"dependency",
	"submodule"
];
Object.defineProperty(exports, "POINTER_KINDS", {
	enumerable: true,
	get: function() {
		return POINTER_KINDS;
	}
});
Object.defineProperty(exports, "TRIGGERS", {
	enumerable: true,
	get: function() {
		return TRIGGERS;
	}
});
