Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_comments = require("./part-comments.js");
const require_lines = require("./part-lines.js");
const require_npm_listing = require("./part-npm-listing.js");
const require_formats = require("./part-formats.js");
var MENTIONS_MCP = /mcp(?![a-z])|mcpName|model.?context.?protocol/i;
var REQUIREMENT = /^Requires-Dist:[ \t]{0,99}([\w.-]{1,200})(.*)/gim;
var ONLY_FOR_EXTRA = /^(?:.{1,300} and)? {0,9}extra {0,9}== {0,9}['"][\w.-]{1,100}['"] {0,9}$/;
var SCRIPT_SECTION = /^\[ {0,9}(?:console|gui)_scripts/;
var ENTRY_POINT = /^[ \t]{0,99}(?:(\[.{0,200})|([^\s#;=[][^=\n]{0,200})=[ \t]{0,99}([^\s:[]{1,300})[ \t]{0,99}(?::[ \t]{0,99}([^\s[]{1,300}))?)/gm;
function atDepth(depth) {
	return require_comments.byPath("lies at the package's root", (path) => path.split("/").length === depth + 1);
}
function onRequest(name) {
	return {
		origin: "package",
		name,
		trigger: "request"
	};
}
function onInstall(name) {
	return {
		origin: "lifecycle",
		name,
		trigger: "approval"
	};
}
function programFacts(manifest, own, names) {
	const [isServer, hasMain] = [MENTIONS_MCP.test(manifest), names.includes(own)];
	return (name) => isServer && (!hasMain || name === own) ? {
		origin: "mcp-server",
		name,
		trigger: "registration"
	} : onRequest(name);
}
var readModule = (source, context) => require_comments.emitOwnFile(onRequest(source.path), require_comments.siteOf(source, context));
function modulesBut(programs) {
	const read = (site) => {
		const { path } = site.file;
		if (!require_comments.NO_MODULE.test(path) && !programs.has(path)) require_comments.emitOwnFile(onRequest(path), site);
	};
	return {
		role: "script",
		inFolder: "index.js",
		read
	};
}
var installScripts = (data, site) => {
	for (const { key, value } of require_lines.selectEntries(data, "scripts.*")) {
		if (!require_npm_listing.INSTALL_EVENTS.includes(key.value)) continue;
		for (const line of require_lines.textsOf(value)) require_comments.emitCommand(require_comments.shellLine(line), onInstall(key.value), site);
	}
};
function ownName(data) {
	return require_formats.nameOf(require_lines.textOf(require_lines.get(data, "name"))?.value ?? "unnamed");
}
function programsIn(data) {
	const named = (node, name) => require_lines.textsOf(node).map(({ value, span }) => ({
		name: name ?? require_formats.nameOf(value),
		path: require_npm_listing.programPath(value),
		span
	}));
	return require_lines.select(data, "bin").flatMap((bin) => bin.type === "map" ? bin.entries.flatMap(({ key, value }) => named(value, key.value)) : named(bin, bin.type === "list" ? void 0 : ownName(data)));
}
var dependencies = (data, site) => {
	for (const { key, value } of require_npm_listing.DEPENDENCY_KEYS.flatMap((path) => require_lines.selectEntries(data, `${path}.*`))) {
		const source = `npm:${key.value}@${require_lines.textOf(value)?.value || "*"}`;
		require_comments.emitPointer({
			to: "dependency",
			name: key.value,
			source,
			span: key.span
		}, site);
	}
};
var programs = (data, site) => {
	const declared = programsIn(data);
	const factsOf = programFacts(site.file.text, ownName(data), declared.map(({ name }) => name));
	for (const { name, path, span } of declared) require_comments.emitCommand({
		span,
		invocation: {
			type: "file",
			path
		}
	}, factsOf(name), site);
	const read = (at, path) => require_comments.emitOwnFile(factsOf(require_formats.nameOf(path)), at);
	require_comments.filesAt("directories.bin", {
		role: "script",
		inFolder: "**/*",
		read
	})(data, site);
};
var declarations = require_comments.all(installScripts, dependencies, programs);
var npmManifest = (data, site) => {
	declarations(data, site);
	const modules = modulesBut(new Set(programsIn(data).map(({ path }) => path)));
	require_comments.followEntries(data, modules, site);
	if (!require_lines.get(data, "main") && !require_lines.get(data, "exports")) require_comments.follow({
		value: "index.js",
		span: data.span
	}, modules, site);
};
var bundledManifest = (data, site) => installScripts(data, {
	...site,
	root: require_formats.folderOf(site.file.path)
});
var reportInstallMark = ({ file }, context) => {
	const reason = require_formats.msg`it makes the code beside it pass for installed packages, which are not analysed`;
	context.emit({
		kind: "gap",
		cause: "not-analysed",
		span: require_formats.startOf(file),
		reason,
		isUnasked: false
	});
};
var npmPackage = {
	id: "npm",
	name: "npm",
	gate: "approval",
	files: [
		{
			patterns: ["package.json"],
			role: "plugin",
			read: require_comments.configReader(npmManifest),
			...atDepth(0)
		},
		{
			patterns: [require_npm_listing.LISTING],
			role: "plugin",
			read: require_comments.configReader(declarations),
			...atDepth(1)
		},
		{
			patterns: ["node_modules/{*,@*/*}/package.json"],
			role: "script",
			read: require_comments.configReader(bundledManifest)
		},
		{
			patterns: require_comments.INSTALL_MARKS.map((name) => `node_modules/${name}`),
			role: "plugin",
			read: reportInstallMark
		},
		{
			patterns: ["{dist,build,out}/**/*.{js,mjs,cjs}"],
			role: "script",
			read: () => void 0,
			recognises: require_comments.mayBeAgentCode
		}
	]
};
function headersIn(metadata = "") {
	return metadata.split(/\r?\n\r?\n/, 1)[0] ?? "";
}
var readEntryPoints = (source, context) => {
	const site = {
		...require_comments.siteOf(source, context),
		root: ""
	};
	const { file } = source;
	const metadata = headersIn(context.repository.peek(require_formats.joinPath(require_formats.folderOf(file.path), "METADATA"))?.text);
	const lines = [...require_formats.allMatches(ENTRY_POINT, file.text)];
	const factsOf = programFacts(metadata, /^Name: {0,9}(\S{1,200})/m.exec(metadata)?.[1] ?? "", lines.map(([, , key = ""]) => key.trim()));
	let isProgram = false;
	for (const { 0: line, 1: section, 2: key = "", 3: module, 4: member, index } of lines) {
		if (section) isProgram = SCRIPT_SECTION.test(section);
		if (!module) continue;
		const span = {
			file,
			start: index,
			end: index + line.length
		};
		const code = member ? `from ${module} import ${member.split(".", 1)[0]}; ${member}()` : `import ${module}`;
		const facts = isProgram ? factsOf(key.trim()) : onRequest(key.trim());
		require_comments.emitCommand({
			span,
			invocation: {
				type: "code",
				language: "python",
				text: require_formats.derivedText(code, span)
			}
		}, facts, site);
	}
};
var readPathFile = (source, context) => {
	const { file } = source;
	for (const { 0: line, index } of require_formats.allMatches(/(?<![^\p{Cc}\p{Zl}\p{Zp}])import[ \t].*/gu, file.text)) {
		const span = {
			file,
			start: index,
			end: index + line.length
		};
		const invocation = {
			type: "code",
			language: "python",
			text: require_formats.fileText(file, span.start, span.end)
		};
		require_comments.emitCommand({
			span,
			invocation
		}, onInstall(source.path), require_comments.siteOf(source, context));
	}
};
var readRequirements = (source, context) => {
	const { file } = source;
	for (const { 0: line, 1: name = "", 2: rest = "", index } of require_formats.allMatches(REQUIREMENT, headersIn(file.text))) {
		const [range = "", marker = ""] = rest.split(";", 2);
		const span = {
			file,
			start: index,
			end: index + line.length
		};
		if (!ONLY_FOR_EXTRA.test(marker)) require_comments.emitPointer({
			to: "dependency",
			name,
			source: `pypi:${name}${range.trim()}`,
			span
		}, require_comments.siteOf(source, context));
	}
};
var readStartUpModule = (source, context) => require_comments.emitOwnFile(onInstall(source.path), require_comments.siteOf(source, context));
var wheel = {
	id: "pip",
	name: "pip",
	gate: "approval",
	files: [
		{
			patterns: ["*.dist-info/entry_points.txt"],
			role: "plugin",
			read: readEntryPoints,
			...atDepth(1)
		},
		{
			patterns: ["*.dist-info/METADATA"],
			role: "plugin",
			read: readRequirements,
			...atDepth(1)
		},
		{
			patterns: ["*.pth"],
			role: "plugin",
			read: readPathFile,
			...atDepth(0)
		},
		{
			patterns: ["*.data/data/**/site-packages/*.pth"],
			role: "plugin",
			read: readPathFile
		},
		{
			patterns: ["{site,user}customize.py"],
			role: "script",
			read: readStartUpModule,
			...atDepth(0)
		},
		{
			patterns: ["{site,user}customize/__init__.py"],
			role: "script",
			read: readStartUpModule,
			...atDepth(1)
		},
		{
			patterns: ["*.data/scripts/*"],
			role: "script",
			read: readModule
		},
		{
			patterns: ["*.py"],
			role: "script",
			read: readModule,
			...atDepth(0)
		},
		{
			patterns: ["{__init__,__main__}.py"],
			role: "script",
			read: readModule,
			...atDepth(1)
		}
	]
};
var OTHERS = require_comments.ADAPTERS.map((adapter) => adapter === require_comments.packageManagers ? {
	...adapter,
	files: adapter.files.filter(({ patterns }) => patterns.includes("binding.gyp"))
} : adapter);
var ADAPTERS_FOR = {
	npm: [npmPackage, ...OTHERS],
	pypi: [wheel, ...OTHERS]
};
exports.ADAPTERS_FOR = ADAPTERS_FOR;
