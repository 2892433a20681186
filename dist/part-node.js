Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./part-rolldown-runtime.js");
require("node:buffer");
require("node:child_process");
require("node:crypto");
require("node:events");
require("node:fs");
require("node:os");
let node_path = require("node:path");
require("node:readline");
require("node:stream");
require("node:util");
require("node:worker_threads");
require("node:zlib");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
Object.defineProperty(exports, "path", {
	enumerable: true,
	get: function() {
		return node_path;
	}
});
