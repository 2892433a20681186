let node_v8 = require("node:v8");
var ALWAYS_NEEDED = [
	"child_process",
	"crypto",
	"os",
	"tty",
	"zlib"
];
function tuneEngine() {
	for (const name of ALWAYS_NEEDED) require(`node:${name}`);
	(0, node_v8.setFlagsFromString)("--heap-growing-percent=50");
	(0, node_v8.setFlagsFromString)("--semi-space-growth-factor=16");
	(0, node_v8.setFlagsFromString)("--max-inlined-bytecode-size-cumulative=200");
	(0, node_v8.setFlagsFromString)("--no-wasm-dynamic-tiering --no-wasm-tier-up");
	(0, node_v8.setFlagsFromString)("--no-regexp-tier-up");
	if (process.versions.v8.startsWith("11.3.")) {
		(0, node_v8.setFlagsFromString)("--interrupt-budget=400000");
		(0, node_v8.setFlagsFromString)("--bytecode-size-allowance-per-tick=100");
	}
}
Object.defineProperty(exports, "tuneEngine", {
	enumerable: true,
	get: function() {
		return tuneEngine;
	}
});
