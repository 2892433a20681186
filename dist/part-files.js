var PROSE_ROLES = new Set([
	"instructions",
	"rule",
	"memory",
	"skill",
	"command",
	"subagent",
	"reference"
]);
Object.defineProperty(exports, "PROSE_ROLES", {
	enumerable: true,
	get: function() {
		return PROSE_ROLES;
	}
});
