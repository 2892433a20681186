let node_fs = require("node:fs");
const require_lazy = require("./part-lazy.js");
var babel = require_lazy.lazy(() => require("./vendor/babel-parser.js"));
var ignore = require_lazy.lazy(() => require("./vendor/ignore.js"));
var jsonc = require_lazy.lazy(() => require("./vendor/jsonc-parser.js"));
var momoa = require_lazy.lazy(() => require("./vendor/humanwhocodes-momoa.js"));
var tldts = require_lazy.lazy(() => require("./vendor/tldts.js"));
var toml = require_lazy.lazy(() => require("./vendor/toml-eslint-parser.js"));
var unbash = require_lazy.lazy(() => require("./vendor/unbash.js"));
var unicodeNames = require_lazy.lazy(() => require("./vendor/unicode-properties-data.js"));
var yaml = require_lazy.lazy(() => require("./vendor/yaml.js"));
var pythonParser = require_lazy.onDemand(async () => {
	const { Language, Parser } = require("./vendor/web-tree-sitter.js");
	await Parser.init({ wasmBinary: (0, node_fs.readFileSync)(require.resolve("./vendor/web-tree-sitter.wasm")) });
	const python = await Language.load((0, node_fs.readFileSync)(require.resolve("./vendor/tree-sitter-python.wasm")));
	const isNamed = python.types.map((_, id) => python.nodeTypeIsNamed(id));
	return {
		parser: new Parser().setLanguage(python),
		kinds: python.types,
		isNamed
	};
});
Object.defineProperty(exports, "babel", {
	enumerable: true,
	get: function() {
		return babel;
	}
});
Object.defineProperty(exports, "ignore", {
	enumerable: true,
	get: function() {
		return ignore;
	}
});
Object.defineProperty(exports, "jsonc", {
	enumerable: true,
	get: function() {
		return jsonc;
	}
});
Object.defineProperty(exports, "momoa", {
	enumerable: true,
	get: function() {
		return momoa;
	}
});
Object.defineProperty(exports, "pythonParser", {
	enumerable: true,
	get: function() {
		return pythonParser;
	}
});
Object.defineProperty(exports, "tldts", {
	enumerable: true,
	get: function() {
		return tldts;
	}
});
Object.defineProperty(exports, "toml", {
	enumerable: true,
	get: function() {
		return toml;
	}
});
Object.defineProperty(exports, "unbash", {
	enumerable: true,
	get: function() {
		return unbash;
	}
});
Object.defineProperty(exports, "unicodeNames", {
	enumerable: true,
	get: function() {
		return unicodeNames;
	}
});
Object.defineProperty(exports, "yaml", {
	enumerable: true,
	get: function() {
		return yaml;
	}
});
