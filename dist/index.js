Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
const require_check = require("./part-check.js");
const require_scan = require("./part-scan.js");
const require_sarif = require("./part-sarif.js");
exports.AgentLintError = require_formats.AgentLintError;
exports.check = require_check.check;
exports.scan = require_scan.scan;
exports.toSarif = require_sarif.toSarif;
