#!/usr/bin/env node
"use strict";

// src/cli/launcher.ts
var import_node_path2 = require("node:path");

// src/cli/code-cache.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_vm = require("node:vm");
var isCacheWanted = !process.env.AGENT_LINT_NO_CACHE;
var loaded = /* @__PURE__ */ new Map();
var unsaved = [];
function cachePathOf(file) {
  return (0, import_node_path.join)(
    __dirname,
    "..",
    ".cache",
    `${(0, import_node_path.basename)(file, ".js")}-${"ab7d2b97c4c61a8b"}-${process.version}-${process.arch}.bin`
  );
}
function readCache(cachePath) {
  try {
    return (0, import_node_fs.readFileSync)(cachePath);
  } catch {
    return void 0;
  }
}
function writeCache(cachePath, script) {
  const partial = `${cachePath}.${process.pid}`;
  try {
    (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(cachePath), { recursive: true });
    try {
      (0, import_node_fs.writeFileSync)(partial, script.createCachedData(), { flag: "wx" });
      (0, import_node_fs.renameSync)(partial, cachePath);
    } finally {
      (0, import_node_fs.rmSync)(partial, { force: true });
    }
  } catch {
  }
}
function evaluate(file) {
  const [filename, cachePath] = [(0, import_node_path.join)(__dirname, file), cachePathOf(file)];
  const cachedData = isCacheWanted ? readCache(cachePath) : void 0;
  const source = `(function (module, require, __filename, exports) {${(0, import_node_fs.readFileSync)(filename, "latin1")}
})`;
  const script = new import_node_vm.Script(source, { filename, cachedData });
  if (isCacheWanted && (!cachedData || script.cachedDataRejected)) unsaved.push([cachePath, script]);
  const module2 = { exports: {} };
  script.runInThisContext()(module2, load, filename, module2.exports);
  return module2.exports;
}
function load(name) {
  if (!name.startsWith("./")) return require(name);
  if (!loaded.has(name)) loaded.set(name, evaluate(name));
  return loaded.get(name);
}
function loadBundle() {
  return load("./agent-lint.js");
}
function saveCompiledCode() {
  for (const [cachePath, script] of unsaved) writeCache(cachePath, script);
}

// src/cli/engine-flags.ts
var import_node_v8 = require("node:v8");
var ALWAYS_NEEDED = ["child_process", "crypto", "os", "tty", "zlib"];
function tuneEngine() {
  for (const name of ALWAYS_NEEDED) require(`node:${name}`);
  (0, import_node_v8.setFlagsFromString)("--heap-growing-percent=50");
  (0, import_node_v8.setFlagsFromString)("--max-inlined-bytecode-size-cumulative=200");
  if (process.versions.v8.startsWith("11.3.")) {
    (0, import_node_v8.setFlagsFromString)("--interrupt-budget=300000");
    (0, import_node_v8.setFlagsFromString)("--bytecode-size-allowance-per-tick=40");
  }
}

// src/cli/launcher.ts
var [command = "", ...rest] = process.argv.slice(2);
if (["scan", "check"].includes(command) && !rest.includes("--help") && !rest.includes("-h")) {
  process.once("exit", (status) => status < 2 && saveCompiledCode());
}
tuneEngine();
loadBundle().cli((0, import_node_path2.join)(__dirname, "thread.js"));
