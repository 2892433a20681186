"use strict";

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

// src/cli/thread-launcher.ts
loadBundle().thread();
