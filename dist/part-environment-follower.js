Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
const require_scope = require("./part-scope.js");
const require_comments = require("./part-comments.js");
const require_agent_variables = require("./part-agent-variables.js");
var PROGRAM_PATHS = "PATH LD_LIBRARY_PATH DYLD_LIBRARY_PATH DYLD_FRAMEWORK_PATH";
var PYTHON_STARTUP = "sitecustomize.py usercustomize.py";
function foldersOnSearchPath(subject, vendors) {
	if (!require_scope.isAmong(subject.name.value.toUpperCase(), `${PROGRAM_PATHS} PYTHONPATH`)) return [];
	const scope = require_agent_variables.scopeOf(subject, vendors);
	return [...new Set(require_agent_variables.interpolate(subject.value, scope).text.split(/[:;]/))].flatMap((entry) => entry.length === 0 || /node_modules|venv|^[A-Z]$/.test(entry) ? [] : require_scope.treePath(scope.resolve(entry)) ?? []);
}
function isLoadedBy(variable, file) {
	if (variable === "PYTHONPATH") return require_scope.isAmong(file, PYTHON_STARTUP);
	return variable === "PATH" ? /^[\w-]+(?:\.(?:sh|exe|cmd|bat))?$/.test(file) : /\.(?:so|dylib)\b/.test(file);
}
function filesIn(path, { repository }) {
	const folder = repository.find(path);
	return (folder?.kind === "folder" ? repository.list(folder.path) : []).flatMap((entry) => entry.kind === "folder" ? [] : [entry.path]);
}
function followEnvironment(subject, context) {
	const { name, value, scope, agents, root } = subject;
	if (scope === "mcp-server") return;
	const variable = name.value.toUpperCase();
	const folders = foldersOnSearchPath(subject, context.vendors);
	const files = folders.flatMap((folder) => filesIn(folder, context)).filter((path) => isLoadedBy(variable, require_formats.nameOf(path)));
	if (!(files.length > 0 || folders.length > 0 && variable !== "PYTHONPATH") && !require_scope.loadsCode(name.value, require_comments.literal(value.value), context.vendors)) return;
	const span = require_formats.cover(name.span, value.span);
	const invocation = {
		type: "variable",
		name,
		value,
		files
	};
	context.emit({
		kind: "command",
		origin: "setting",
		name: name.value,
		span,
		invocation,
		trigger: "use",
		agents,
		root
	});
}
exports.followEnvironment = followEnvironment;
