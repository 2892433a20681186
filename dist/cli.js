#!/usr/bin/env node
const require_rolldown_runtime = require("./part-rolldown-runtime.js");
let node_module = require("node:module");
const require_engine_flags = require("./part-engine-flags.js");
node_module = require_rolldown_runtime.__toESM(node_module, 1);
function start() {
	require_engine_flags.tuneEngine();
	node_module.enableCompileCache?.();
	Promise.resolve().then(() => require("./part-main2.js")).then(({ main }) => main());
}
var [command, ...words] = process.argv.slice(2);
if (command === "guard") Promise.resolve().then(() => require("./part-guard-input.js")).then(async ({ isUnrelated }) => await isUnrelated(words) || start());
else start();
